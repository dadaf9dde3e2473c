import { templateKey, templateText } from "../../code/template-text";
import type { Resource } from "../../model/resource";
import { schemaOf, type Argument, type Arguments } from "../../model/schema";
import { is, type Block, type Value } from "../../model/value";

/** A surveyed resource's arguments in Terraform's JSON syntax, as its code will synthesize them. */
export function terraformJson(resource: Resource): object {
  return fieldsOf(resource.config, schemaOf(resource).arguments, false);
}

function fieldsOf({ fields }: Block, schema: Arguments, needsEveryKey: boolean): object {
  const names = Object.keys(needsEveryKey ? schema : fields);
  return Object.fromEntries(names.map((name) => [name, jsonOf(fields[name] ?? null, schema[name], needsEveryKey)]));
}

function jsonOf(value: Value, argument: Argument | undefined, inObject: boolean): unknown {
  if (typeof value === "string") return templateText(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, argument, inObject));
  switch (value.kind) {
    case "block":
      return fieldsOf(value, argument?.fields ?? {}, inObject || Boolean(argument?.objectAttribute));
    case "map":
      return Object.fromEntries(
        value.entries.map(([key, item]) => [templateKey(key), jsonOf(item, argument, inObject)]),
      );
    case "json":
      return templateText(JSON.stringify(plain(value.document), null, value.indent));
    case "archive":
      return value.path;
    default:
      // Validation does not run this function, so the value is unknown and passes every validator.
      return "${jsondecode(timestamp())}";
  }
}

function plain(value: Value): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return is(value, "map") ? Object.fromEntries(value.entries.map(([key, item]) => [key, plain(item)])) : value;
}
