import { schemaOf } from "../catalog/catalog";
import { groupBy } from "../model/collections";
import type { Placed } from "../model/project";
import { camelCase } from "../model/words";
import {
  array,
  assignment,
  call,
  comment,
  name,
  object,
  print,
  printWidth,
  property,
  scalar,
  string,
  type Doc,
  type Expression,
} from "./syntax";
import type { ValuePrinter } from "./values";

type Declared = Pick<Placed, "type" | "address" | "variable" | "config" | "after" | "holdsData" | "ignore">;

/** The statement that declares a resource, as it stands in a function's body. */
export function resourceStatement(
  resource: Declared,
  className: string,
  isUsed: boolean,
  values: ValuePrinter,
  scope = "scope",
): string {
  const { type, address, variable, config, after = [], holdsData, ignore = {} } = resource;
  const dependsOn = after.map((target) => name(values.reference({ kind: "reference", target })));
  const properties = values.properties(config, schemaOf(type).arguments);
  if (dependsOn.length > 0) properties.push(property("dependsOn", array(dependsOn)));
  if (holdsData || Object.keys(ignore).length > 0) properties.push(property("lifecycle", lifecycleOf(resource)));

  // Construct ids are unique across types, and a pinned address need not be.
  const pinned = camelCase(address) !== variable;
  const id = string(pinned ? variable : address);
  const declared = isUsed || pinned ? `const ${variable}` : undefined;
  const statement = construction(declared, `new ${className}`, [name(scope), id], properties);
  return pinned
    ? `${statement}\n${print([call(`${variable}.overrideLogicalId`, [string(address)]).doc, ";"], 1)}`
    : statement;
}

function construction(declared: string | undefined, callee: string, args: Expression[], properties: Doc[]): string {
  const expanded = properties.length > 2;
  // The usual statement, of short properties under a short first line, needs no layout.
  const opening = `  ${declared ? `${declared} = ` : ""}${callee}(${args.map(({ doc }) => doc).join(", ")}, {`;
  if (expanded && opening.length <= printWidth && properties.every((one) => typeof one === "string")) {
    return `${opening}\n    ${properties.join(",\n    ")},\n  });`;
  }
  const creation = call(callee, [...args, object(properties, expanded)]);
  return print([declared ? assignment(declared, " =", creation) : creation.doc, ";"], 1);
}

function lifecycleOf({ holdsData, ignore = {} }: Declared): Expression {
  const byReason = groupBy(Object.entries(ignore), ([, reason]) => sentence(reason));
  const paths = [...byReason].flatMap(([reason, entries]) =>
    entries.map(([path], n): Expression => {
      const { doc } = string(path);
      return { doc: n === 0 && byReason.size > 1 ? [comment(reason), doc] : doc, shape: "text" };
    }),
  );
  const [onlyReason] = byReason.size === 1 ? byReason.keys() : [];
  const ignoreChanges: Doc = [onlyReason ? comment(onlyReason) : "", property("ignoreChanges", array(paths))];
  return object([
    ...(holdsData ? [property("preventDestroy", scalar(true))] : []),
    ...(paths.length > 0 ? [ignoreChanges] : []),
  ]);
}

function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
}
