"""Runs AWS's SAM translator for `cdktf-reimport convert`. Reads a request as JSON, and writes the reply as JSON."""

import copy
import json
import re
import sys

try:
    from samtranslator.intrinsics.resolver import IntrinsicsResolver
    from samtranslator.model.exceptions import InvalidDocumentException
    from samtranslator.parser.parser import Parser
    from samtranslator.sdk.parameter import SamParameterValues
    from samtranslator.translator.translator import Translator
except ImportError:
    json.dump({"kind": "missing"}, sys.stdout)
    sys.exit()

# The translator would write defaults and the region into the template. They must stay references, to become props.
SamParameterValues.add_default_parameter_values = lambda *_: None
SamParameterValues.add_pseudo_parameter_values = lambda *_: None


def translate(template, values):
    # With no further policies to look up, it uses the list of AWS's policies that it ships with, and never calls IAM.
    translator = Translator(None, Parser())
    return translator.translate(copy.deepcopy(template), dict(values), get_managed_policy_map=lambda: {})


def meaning(template, values):
    """The template with every parameter filled in, and without the hashes that depend on how it was written."""
    filled = IntrinsicsResolver(values).resolve_parameter_refs(copy.deepcopy(template))
    resources = re.sub(r"[0-9a-f]{10,}", "", json.dumps(filled["Resources"], sort_keys=True))
    return resources, sorted(filled.get("Conditions", {}))


def reply(template, values):
    """Gives the translator only the values that decide which resources it makes, so that the others stay parameters."""
    result = translate(template, values)
    wanted = meaning(result, values)
    needed = dict(values)
    for names in [list(values), *([name] for name in values)]:
        if not needed:
            break
        fewer = {name: value for name, value in needed.items() if name not in names}
        try:
            attempt = translate(template, fewer)
            if meaning(attempt, values) == wanted:
                result, needed = attempt, fewer
        except InvalidDocumentException:
            continue
    return {"kind": "translated", "template": result, "pinned": list(needed)}


request = json.load(sys.stdin.buffer)
try:
    json.dump(reply(request["template"], request["values"]), sys.stdout)
except InvalidDocumentException as error:
    json.dump({"kind": "invalid", "causes": [cause.message for cause in error.causes]}, sys.stdout)
