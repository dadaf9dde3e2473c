import { valueMarker } from "../../code/lib/template-helpers";
import { firstFree } from "../../model/collections";
import { isDeferred, variable, variablesIn } from "../../model/expression";
import { is, map, type Value } from "../../model/value";
import { kebabCase, slug } from "../../model/words";
import { asString, helperCall, ownText } from "./coerce";
import type { Context } from "./derived";
import { entry, leaf, mapEnds, textOf, type Solid, type Term } from "./term";

/** Inline code as one text with a marker for each computed value, and those values by name. */
function withMarkers(code: Value): { text: string; values: [name: string, value: Value][] } {
  const names = new Map<string, [string, Value]>();
  const text = (is(code, "concatenation") ? code.parts : [code]).map((part) => {
    if (typeof part === "string") return part;
    const key = JSON.stringify(part);
    const words = [variablesIn(part)[0] ?? "value", (is(part, "expression") && part.name) || ""].join(" ");
    const isFree = (name: string): boolean => [...names.values()].every(([taken]) => taken !== name);
    const named = names.get(key) ?? [firstFree(slug(words).toUpperCase(), "_", isFree), asString(part)];
    names.set(key, named);
    return valueMarker(named[0]);
  });
  return { text: text.join(""), values: [...names.values()] };
}

const environmentPrefix = "TEMPLATE_";

/**
 * The package is zipped at synthesis, before Terraform knows an id or an ARN. So each such value in a function's inline
 * code is added to the function's environment, where the package's loader finds it.
 */
export function withCodeValues(properties: Term): Term {
  const code = entry(entry(properties, "Code"), "ZipFile");
  if (properties.kind !== "structure" || code?.kind !== "leaf" || !isDeferred(code.value)) return properties;
  const { at } = code;
  const added = withMarkers(code.value)
    .values.filter(([, value]) => isDeferred(value))
    .map(([name, value]): [string, Term] => [environmentPrefix + name, leaf(at, value)]);
  const withEntries = (term: Solid | undefined, entries: [string, Term | undefined][]): Term => ({
    kind: "structure",
    at: term?.at ?? at,
    entries: new Map([
      ...(term?.kind === "structure" ? term.entries : []),
      ...entries.flatMap(([key, item]): [string, Term][] => (item ? [[key, item]] : [])),
    ]),
  });
  const environment = mapEnds(entry(properties, "Environment"), (end) =>
    withEntries(end, [["Variables", mapEnds(entry(end, "Variables"), (variables) => withEntries(variables, added))]]),
  );
  return withEntries(properties, [["Environment", environment]]);
}

const marker = String.raw`\{\{value:(\w+)\}\}`;
const loaders = {
  py: `# Runs index.source.py with the values that only Terraform knows, which it takes from the environment.
import os
import re

_path = os.path.join(os.path.dirname(__file__), "index.source.py")
with open(_path, encoding="utf-8") as _file:
    _code = re.sub(r"${marker}", lambda match: os.environ["${environmentPrefix}" + match[1]], _file.read())
exec(compile(_code, _path, "exec"))
`,
  js: `// Runs index.source.js with the values that only Terraform knows, which it takes from the environment.
const path = require.resolve("./index.source.js");
const source = require("fs").readFileSync(path, "utf8");
module._compile(source.replace(/${marker}/g, (_, name) => process.env["${environmentPrefix}" + name]), path);
`,
};

/** Inline code becomes a file of the project, under the name that CloudFormation gives it. */
export function inlinePackage(term: Solid, { paths, site, stack }: Context): Value {
  const runtime = textOf(paths.follow(undefined, "/Runtime"));
  const { text, values } = withMarkers(term.kind === "leaf" ? asString(term.value) : "");
  const extension = runtime?.startsWith("python") ? "py" : /^\s*export /m.test(text) ? "mjs" : "js";
  const needsLoader = values.some(([, value]) => isDeferred(value));
  const loader = extension !== "mjs" && paths.follow(undefined, "/Code.ZipFile")?.kind === "leaf" && loaders[extension];
  if (term.kind !== "leaf" || runtime === undefined || (needsLoader && !loader)) {
    const reason =
      runtime === undefined || term.kind !== "leaf"
        ? "inline code is converted only if it is text and its runtime is plain text"
        : "an ES module, or code that a condition chooses, cannot hold a value that only Terraform knows";
    return stack.placeholder(site, term.at, `${site.owner} package`, "unsupported-value", reason);
  }
  const isFree = (name: string): boolean => [...stack.files.keys()].every((path) => !path.startsWith(`${name}/`));
  const folder = firstFree(`functions/${kebabCase(site.owner) || "function"}`, "-", isFree);
  stack.files.set(`${folder}/index.${needsLoader ? "source." : ""}${extension}`, text);
  if (needsLoader && loader) {
    stack.files.set(`${folder}/index.${extension}`, loader);
    const reason = "ids and ARNs reach the code through environment variables, which Lambda@Edge does not allow";
    stack.notes.push({ ...term.at, code: "other-behaviour", reason });
  }
  const known = values.filter(([, value]) => !isDeferred(value));
  return helperCall(
    "string",
    "inlinePackage",
    variable("this"),
    ownText(folder),
    ...(known.length > 0 ? [map(known)] : []),
  );
}
