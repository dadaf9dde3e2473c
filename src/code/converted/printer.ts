import type { Argument } from "../../catalog/schema";
import { helperModules } from "../../model/converted";
import { coreModule, mayBeAbsent, providerModule, type Guard } from "../../model/formula";
import { is, type Choice, type Imported, type MapValue, type Reference, type Value } from "../../model/value";
import type { Imports } from "../imports";
import type { Framework } from "../packages";
import { array, object, print, property, quoted, string, templateLiteral, type Doc, type Expression } from "../syntax";
import { templateKey, templateText } from "../template-text";
import { ValuePrinter } from "../values";

const minLinesOfScript = 3;

function code(...doc: Doc[]): Expression {
  return { doc, shape: "call" };
}

/** Adds conditions and computed values. It is free with brackets, since prettier lays the file out afterwards. */
export class FormulaPrinter extends ValuePrinter {
  /** For a variable that may be undefined where the code stands: the template's names for it and for its condition. */
  conditional: (variable: string) => readonly [name: string, condition: string] | undefined = () => undefined;
  /** The compiler widens a literal in a spread list to `string`, which an enum refuses. */
  private isSpread = false;

  constructor(
    imports: Imports,
    private readonly framework: Framework,
  ) {
    super(imports, new Map());
  }

  text(value: Value): string {
    return print(this.value(value, undefined, false).doc);
  }

  guard({ condition, holds }: Guard): string {
    return `${holds ? "" : "!"}${this.text(condition)}`;
  }

  import({ module, name }: Imported): string {
    const { core, provider } = this.framework;
    return this.imports.add(module === coreModule ? core : module.replace(providerModule, `${provider}/lib/`), name);
  }

  override reference({ target }: Reference): string {
    const names = this.conditional(target)?.map((name) => quoted(name));
    return names ? `${this.imports.add(helperModules.created, "created")}(${target}, ${names.join(", ")})` : target;
  }

  protected override value(value: Value, argument: Argument | undefined, inJson: boolean): Expression {
    const inner = (one: Value): Expression => this.value(one, argument, inJson);
    if (typeof value === "string") {
      return this.isSpread && argument?.enum ? code(quoted(value), " as const") : this.concatenation([value], inJson);
    }
    if (Array.isArray(value))
      return array(value.map((item) => (isOptional(item) ? this.spreadItem(item, inner) : inner(item))));
    if (is(value, "imported")) return code(this.import(value));
    if (is(value, "concatenation")) return this.concatenation(value.parts, inJson);
    if (is(value, "choice")) return this.ternary(value, inner, "undefined");
    if (is(value, "map") && !inJson && value.entries.some(([, item]) => isOptional(item)))
      return this.spreadEntries(value, inner);
    if (!is(value, "formula")) return super.value(value, argument, inJson);
    const operands = value.operands.map((operand) => this.value(operand, undefined, false).doc);
    return code(...value.code.flatMap((piece, n) => [piece, operands[n] ?? ""]));
  }

  private ternary(choice: Choice, write: (outcome: Value) => Expression, absent: string): Expression {
    const branch = (one: Value): Doc =>
      one === null ? absent : is(one, "choice") ? this.ternary(one, write, absent).doc : write(one).doc;
    return code("(", this.text(choice.condition), " ? ", branch(choice.whenTrue), " : ", branch(choice.whenFalse), ")");
  }

  private spreadItem(item: Choice, write: (outcome: Value) => Expression): Expression {
    const wasSpread = this.isSpread;
    this.isSpread = true;
    const { doc } = this.ternary(item, (one) => array([write(one)]), "[]");
    this.isSpread = wasSpread;
    return code("...", doc);
  }

  private spreadEntries({ entries }: MapValue, write: (outcome: Value) => Expression): Expression {
    const members = entries.map(([key, item]): Doc => {
      const member = (one: Value): Doc => property(templateKey(key), write(one));
      return isOptional(item) ? ["...", this.ternary(item, (one) => object([member(one)]), "{}").doc] : member(item);
    });
    return object(members, members.length > 1);
  }

  /** A script is written a line at a time, so that neither indentation nor line endings can change it. */
  private concatenation(parts: readonly Value[], inJson: boolean): Expression {
    const lines: (string | { code: string })[][] = [[]];
    const isScript =
      parts
        .filter((part) => typeof part === "string")
        .join("")
        .split("\n").length >= minLinesOfScript;
    parts.forEach((part, n) => {
      if (typeof part !== "string")
        return void lines.at(-1)?.push({ code: print(this.value(part, undefined, inJson).doc).replace(/\n */g, " ") });
      const text = templateText(part, { inJson, beforeReference: n < parts.length - 1 });
      const [first = "", ...others] = isScript ? text.split("\n") : [text];
      lines.at(-1)?.push(first);
      for (const line of others) lines.push([line]);
    });
    const written = lines.map((line) =>
      line.every((piece) => typeof piece === "string") ? string(line.join("")) : templateLiteral(line),
    );
    return isScript ? code(array(written).doc, '.join("\\n")') : (written[0] ?? string(""));
  }
}

function isOptional(value: Value): value is Choice {
  return is(value, "choice") && mayBeAbsent(value);
}
