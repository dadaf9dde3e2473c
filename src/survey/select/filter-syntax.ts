import { alsoListedAs } from "../../../generators/tables/named-types";
import { replacements, terraformerServices } from "../../../generators/terraformer/services";
import { defaultCatalog } from "../../catalog/catalog";
import { UsageError } from "../../model/errors";
import type { Arguments } from "../../model/schema";
import { unknownName } from "../../model/suggest";
import { partTypesOf } from "../../terraform/holdings";

/** One of terraformer's `--filter` expressions. */
export interface AttributeFilter {
  readonly text: string;
  /** The types that the filter tests, by default all. Objects of other types pass. */
  readonly types?: readonly string[];
  readonly path: readonly string[];
  /** The values that pass. By default the attribute need only be set. */
  readonly values?: readonly string[];
}

const forms =
  "Write TYPE=ID1:ID2 or [Type=TYPE;]Name=PATH[;Value=A:B], with 'single quotes' around a value with a colon.";

function badFilter(text: string, cause: string): UsageError {
  return new UsageError(`--filter ${JSON.stringify(text.slice(0, 200))} ${cause}`);
}

/** Splits at a separator that no single quotes protect. The quotes stay. */
function split(text: string, separator: string): string[] {
  const parts = [""];
  let isQuoted = false;
  for (const character of text) {
    if (character === "'") isQuoted = !isQuoted;
    parts.push(character === separator && !isQuoted ? "" : `${parts.pop()}${character}`);
  }
  return parts;
}

export function parseFilter(text: string): AttributeFilter {
  if (text.split("'").length % 2 === 0) throw badFilter(text, `has a quote that is not closed. ${forms}`);
  const clauses = split(text, ";").map((clause) => /^([\w-]+)=(.+)$/s.exec(clause) ?? []);
  const shape = clauses.map(([, key]) => key).join(";");
  const clause = (name: string): string | undefined => clauses.find(([, key]) => key === name)?.[2];
  const valuesOf = (list: string | undefined): string[] | undefined =>
    list === undefined ? undefined : split(list, ":").flatMap((value) => value.replaceAll("'", "") || []);

  const isByIds = /^[a-z][\w-]*$/.test(shape);
  if (!isByIds && !/^(Type;)?Name(;Value)?$/.test(shape)) throw badFilter(text, `is not understood. ${forms}`);
  const type = isByIds ? shape : clause("Type");
  const values = valuesOf(clause(isByIds ? shape : "Value"));
  if (values?.length === 0) throw badFilter(text, `has no value. ${forms}`);
  if (values?.[0] === "arn" || values?.[1]?.startsWith("//")) {
    throw badFilter(text, "is split at each colon. Put 'single quotes' around an ARN or a URL.");
  }
  const path = (clause("Name") ?? "id").replaceAll("'", "").replace(/^tags_all\b/, "tags");
  return { text, types: type === undefined ? undefined : typesFor(type, text), path: path.split("."), values };
}

function withoutPrefix(type: string): string {
  return type.replace(/^aws_/, "");
}

/** The type that a filter names, and the other types as which we import the same objects. */
function typesFor(name: string, text: string): string[] {
  const type = `aws_${withoutPrefix(name)}`;
  const known = [...defaultCatalog.types];
  if (known.includes(type)) {
    const successors = replacements.filter((one) => one.type === type).flatMap(({ by }) => by);
    return [type, ...(alsoListedAs[type] ?? []), ...successors];
  }
  const ofService = terraformerServices.get(name)?.map(withoutPrefix);
  if (ofService) throw badFilter(text, `names a service where it needs a type. Use ${ofService.join(" or ")}.`);
  throw unknownName("type in --filter", name, known.map(withoutPrefix), "Name a Terraform type, less its aws_.");
}

/** Refuses a filter that can match no object of the selected types. */
export function checkFilters(texts: readonly string[], selected: readonly string[]): void {
  for (const { text, types, path } of texts.map(parseFilter)) {
    const reached = selected.filter((type) => types?.includes(type) ?? true);
    if (reached.length === 0) {
      throw badFilter(
        text,
        `can match nothing, because ${types?.[0] ?? "no type"} is not selected. Add it to --resources.`,
      );
    }
    const [name = ""] = path;
    const having = reached.filter((type) => hasAttribute(type, path));
    if (having.length === 0) {
      const subject = types ? `${types[0]} has no` : "no selected type has the";
      throw badFilter(text, `can match nothing, because ${subject} attribute ${path.join(".")}.`);
    }
    const moved = having.map((type) => partTypesOf(type, name));
    if (moved.every(({ length }) => length > 0)) {
      const type = withoutPrefix(moved.flat()[0] ?? "");
      throw badFilter(text, `can match nothing, because ${name} is a resource of its own here. Use Type=${type}.`);
    }
  }
}

function hasAttribute(type: string, path: readonly string[]): boolean {
  const { arguments: fields, getters } = defaultCatalog.schemaOf(type);
  const [name = ""] = path;
  if (path.length === 1 && (name === "id" || Object.hasOwn(getters, name))) return true;
  return (name === "tags" && Object.hasOwn(fields, "tag")) || hasArgument(fields, path);
}

function hasArgument(fields: Arguments, [name = "", ...rest]: readonly string[]): boolean {
  const argument = Object.hasOwn(fields, name) ? fields[name] : undefined;
  if (!argument) return false;
  const below = /^\d+$/.test(rest[0] ?? "") ? rest.slice(1) : rest;
  if (below.length === 0 || argument.collection === "map" || argument.kind === "raw") return true;
  return hasArgument(argument.fields ?? {}, below);
}
