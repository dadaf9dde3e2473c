import type { Placed } from "../model/project";
import { argumentAt, type Argument, type Arguments, type TypeSchema } from "../model/schema";
import { forEachString } from "../model/walk";
import type { Framework } from "./packages";
import { assignment, parenthesised, name, print, quoted, union } from "./print/layout";

function leadsToEnum({ enum: members, fields = {} }: Argument): boolean {
  return members !== undefined || Object.values(fields).some(leadsToEnum);
}

const known = new WeakMap<TypeSchema, boolean>();

export function hasEnums(schema: TypeSchema): boolean {
  const has = known.get(schema) ?? Object.values(schema.arguments).some(leadsToEnum);
  known.set(schema, has);
  return has;
}

/** The text of `aws/<module>.ts`: the stock class, typed so that a value outside an enum does not compile. */
export function enumModule(
  type: string,
  resources: readonly Pick<Placed, "type" | "catalog" | "config">[],
  framework: Framework,
): string {
  const { module, className, arguments: fields } = framework.catalog.schemaOf(type);
  const spellings = spellingsIn(resources);

  const members = (fields: Arguments, depth: number): string =>
    Object.values(fields)
      .filter(leadsToEnum)
      .map((argument) => {
        const pad = "  ".repeat(depth);
        if (!argument.enum) return `${pad}${argument.prop}: {\n${members(argument.fields ?? {}, depth + 1)}${pad}};\n`;
        const values = [...new Set([...argument.enum, ...(spellings.get(argument) ?? [])])].map(quoted);
        return `${print([argument.prop, ": ", union(values), ";"], depth)}\n`;
      })
      .join("");

  const parameters = parenthesised(["scope: Construct", "id: string", "config: Config"]);
  return `import * as stock from "${framework.provider}/lib/${module}";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
${members(fields, 1)}}

type Config = Narrowed<stock.${className}Config, Enums>;
${print(["type Constructor = new ", parameters, ` => ${className};`])}

export type { Config as ${className}Config };
${print([assignment(`export type ${className}`, " =", name(`stock.${className}`)), ";"])}
${print([assignment(`export const ${className}: Constructor`, " =", name(`stock.${className}`)), ";"])}
`;
}

/** Where the provider ignores case, AWS's own spelling has to compile too. */
function spellingsIn(resources: readonly Pick<Placed, "type" | "catalog" | "config">[]): Map<Argument, Set<string>> {
  const spellings = new Map<Argument, Set<string>>();
  for (const resource of resources) {
    forEachString(resource.config, (text, at) => {
      const argument = argumentAt(resource, at.argument);
      if (argument?.caseInsensitive) spellings.set(argument, (spellings.get(argument) ?? new Set<string>()).add(text));
    });
  }
  return spellings;
}
