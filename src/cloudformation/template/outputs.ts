import { mapOutcomes } from "../../model/choice";
import { fromCore, isDeferred, variablesIn } from "../../model/expression";
import { block } from "../../model/value";
import { slug } from "../../model/words";
import type { Namer } from "../../shape/name";
import { asString } from "./coerce";
import type { Evaluator } from "./evaluate";
import { scalar } from "./functions";
import { withoutIdentifiers } from "./loops";
import type { Site } from "./stack-builder";
import { entry, textOf, valueOf, type Term } from "./term";

/** `fields` is given in a nested stack, whose outputs are fields of its construct. */
export function declareOutput(logicalId: string, definition: Term, evaluator: Evaluator, fields?: Namer): void {
  const { stack } = evaluator;
  const plainId = withoutIdentifiers(logicalId);
  const outer: Site = { owner: slug(plainId), guards: [], gaps: [] };
  const site = { ...outer, guards: evaluator.guardsOf(definition, outer) };
  const { guards, gaps } = site;
  const value = mapOutcomes(valueOf(evaluator.evaluate(entry(definition, "Value"), site)), (one) => one ?? "");
  const description = textOf(entry(definition, "Description"));
  // Terraform refuses an output that holds a sensitive value and is not marked.
  const sensitive = variablesIn(value).some((name) => stack.sensitive.has(name));
  const exported = entry(definition, "Export");
  if (exported)
    stack.notes.push({
      ...exported.at,
      code: "plain-output",
      reason: "it is a plain output, which Fn::ImportValue cannot read",
    });
  const common = { kind: "construct", className: fromCore("TerraformOutput"), guards, gaps } as const;
  if (fields) {
    const { variable: field } = fields.claim(logicalId, "output");
    const argument = block({ value: asString(scalar(value, definition.at)) });
    stack.declarations.push({ ...common, id: logicalId, argument, field });
    const traits = { isConditional: guards.length > 0, isDeferred: isDeferred(value), isSensitive: sensitive };
    stack.outputs.push({ logicalId, field, ...traits });
    return;
  }
  const isUsable = plainId !== logicalId || (/^[A-Z][A-Za-z\d]*$/.test(logicalId) && logicalId !== "Default");
  stack.declarations.push({
    ...common,
    id: isUsable ? logicalId : stack.names.claim(logicalId, "output").address,
    argument: block({ value, ...(description && { description }), ...(sensitive && { sensitive }) }),
  });
}
