import { schemaOf } from "../catalog/catalog";
import type { Argument, Arguments } from "../catalog/schema";
import { sortedBy } from "../model/collections";
import type { Placed } from "../model/project";
import {
  is,
  type Block,
  type JsonDocument,
  type MapValue,
  type Redacted,
  type Reference,
  type Secret,
  type Template,
  type Value,
} from "../model/value";
import type { Imports } from "./imports";
import {
  array,
  call,
  name,
  object,
  property,
  scalar,
  string,
  templateLiteral,
  type Doc,
  type Expression,
} from "./syntax";
import { templateKey, templateText } from "./template-text";

/** Writes values as TypeScript, for one file. */
export class ValuePrinter {
  constructor(
    protected readonly imports: Imports,
    private readonly resources: ReadonlyMap<string, Pick<Placed, "type" | "variable">>,
  ) {}

  properties({ fields }: Block, schema: Arguments): Doc[] {
    return Object.entries(fields).map(([key, value]) =>
      property(schema[key]?.prop ?? key, this.value(value, schema[key], false)),
    );
  }

  reference({ target, attribute }: Reference): string {
    const resource = this.resources.get(target);
    if (!resource) throw new Error(`A reference to ${target} has no target`);
    return attribute ? `${resource.variable}.${schemaOf(resource.type).getters[attribute]}` : resource.variable;
  }

  protected value(value: Value, argument: Argument | undefined, inJson: boolean): Expression {
    if (typeof value === "string") return string(templateText(value, { inJson }));
    if (typeof value !== "object" || value === null) return scalar(value);
    if (Array.isArray(value)) {
      const items = value.map((item) => this.value(item, argument, inJson));
      // A set was sorted by id, which means nothing once the ids are names.
      const byName = argument?.collection === "set" && value.every((item) => is(item, "reference"));
      return array(byName ? sortedBy(items, ({ doc }) => String(doc)) : items);
    }
    switch (value.kind) {
      case "block": {
        const properties = this.properties(value, argument?.fields ?? {});
        return object(properties, properties.length > 3);
      }
      case "map":
        return this.map(value, argument, inJson);
      case "json":
        return this.json(value);
      case "reference":
        return name(this.reference(value));
      case "template":
        return this.template(value, inJson);
      case "secret":
        return this.secret(value, argument, inJson);
      case "redacted":
        return this.redacted(value, inJson);
      case "file":
        if (value.hasBlanks)
          return this.helper("/lib/secrets", value.base64 ? "filledFileBase64" : "filledFileText", value.path);
        return this.helper("/lib/files", value.base64 ? "fileBase64" : "fileText", value.path);
      case "archive":
        return this.helper("/lib/files", "codePath", value.path);
      case "kept":
        return this.value(value.value, argument, inJson);
      default:
        throw new Error(`An imported resource cannot hold a ${value.kind}`);
    }
  }

  private map({ entries }: MapValue, argument: Argument | undefined, inJson: boolean): Expression {
    const properties = entries.map(([key, item]) =>
      property(inJson ? templateText(key, { inJson }) : templateKey(key), this.value(item, argument, inJson)),
    );
    return object(properties, properties.length > (inJson ? 2 : 3));
  }

  private json({ document, indent }: JsonDocument): Expression {
    const layout = indent ? [scalar(null), scalar(indent)] : [];
    return call("JSON.stringify", [this.value(document, undefined, true), ...layout]);
  }

  private template({ parts }: Template, inJson: boolean): Expression {
    return templateLiteral(
      parts.map((part, n) =>
        typeof part === "string"
          ? templateText(part, { inJson, beforeReference: n < parts.length - 1 })
          : { code: this.reference(part) },
      ),
    );
  }

  private secret({ name, isNumber }: Secret, argument: Argument | undefined, inJson: boolean): Expression {
    const value = this.helper("/lib/secrets", isNumber ? "secretNumber" : inJson ? "secretInJson" : "secret", name);
    return argument?.enum && !isNumber ? call(this.imports.add("/lib/enums", "deferred"), [value]) : value;
  }

  private redacted({ parts, base64 }: Redacted, inJson: boolean): Expression {
    // These helpers encode or escape the text once it is whole, so its parts stay as they are.
    const wrapper = base64 ? "inBase64" : inJson ? "textInJson" : undefined;
    const helper = this.imports.add("/lib/secrets", wrapper ? "secretText" : "secret");
    const text = templateLiteral(
      parts.map((part, n) => {
        if (typeof part !== "string") return { code: `${helper}(${JSON.stringify(part.name)})` };
        return wrapper ? part : templateText(part, { beforeReference: n < parts.length - 1 });
      }),
    );
    return wrapper ? call(this.imports.add("/lib/secrets", wrapper), [text]) : text;
  }

  private helper(module: string, helper: string, argument: string): Expression {
    return call(this.imports.add(module, helper), [string(argument)]);
  }
}
