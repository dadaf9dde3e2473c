import { builders } from "prettier/doc";
import type { Binding, Member, Parameter, Statement, Type } from "../../model/statement";
import { is, type Value } from "../../model/value";
import { Imports } from "./imports";
import {
  assignment,
  commentLine,
  fitsOnLine,
  object,
  onOneLine,
  parenthesised,
  print,
  printWidth,
  union,
  type Doc,
  type Printed,
} from "./layout";
import { creation, ValuePrinter, type PrintOptions } from "./values";

const { group, indent, softline } = builders;

/** The text of the file at `path`, and the project's own modules that it imports. */
export function printFile(
  path: string,
  statements: readonly Statement[],
  options: PrintOptions,
): { text: string; modules: string[] } {
  const imports = new Imports(path);
  const printer = new StatementPrinter(new ValuePrinter(imports, options));
  const sections = statements.map((statement) => printer.statement(statement, 0));
  return { text: `${[imports.toString(), ...sections].filter(Boolean).join("\n\n")}\n`, modules: imports.paths };
}

/** Each statement is laid out alone and becomes text at once, which keeps a large file quick and small in memory. */
class StatementPrinter {
  constructor(private readonly values: ValuePrinter) {}

  statement(one: Statement, depth: number): string {
    return documentation(one.description, depth) + this.code(one, one.exported ? `${one.exported} ` : "", depth);
  }

  private code(one: Statement, prefix: string, depth: number): string {
    const margin = "  ".repeat(depth);
    const braced = (head: Doc, inside: string, at = depth): string =>
      inside ? `${print([head, " {"], at)}\n${inside}\n${"  ".repeat(at)}}` : print([head, " {}"], at);
    switch (one.kind) {
      case "run":
        return this.assign("", one.value, depth);
      case "assign":
        return this.assign(one.name, one.value, depth);
      case "const": {
        const { binding, value } = one;
        const annotation = one.type ? `: ${onOneLine(this.type(one.type))}` : "";
        if (typeof binding === "string") return this.assign(`${prefix}const ${binding}${annotation}`, value, depth);
        const [left, right] = [[`${prefix}const `, this.binding(binding)], this.values.print(value)];
        // With defaults among three or more names, prettier breaks the names and not the value.
        const breaksNames = binding.length > 2 && binding.some(({ fallback }) => fallback !== undefined);
        return print([breaksNames ? [left, " = ", right.doc] : assignment(left, " =", right), ";"], depth);
      }
      case "type":
        return print([`${prefix}type ${one.name} = `, this.values.type(one.value), ";"], depth);
      case "let":
        return print([`let ${one.name}: `, this.type(one.type), ";"], depth);
      case "return":
        return print(["return ", this.values.print(one.value).doc, ";"], depth);
      case "if": {
        const { doc, bracketed = group(["(", indent([softline, doc]), softline, ")"]) } = this.values.print(
          one.condition,
        );
        return braced(["if ", bracketed], this.body(one.body, depth + 1));
      }
      case "for":
        return braced(
          ["for (const ", this.binding(one.binding), " of ", this.values.print(one.list).doc, ")"],
          this.body(one.body, depth + 1),
        );
      case "function":
        return braced(
          [`${prefix}function ${one.name}`, this.parameters(one.parameters)],
          this.body(one.body, depth + 1),
        );
      case "class": {
        const members = one.members?.map((member) => `${this.member(member, depth + 1)}\n`).join("");
        const body = this.body(one.body, depth + 2);
        return braced(
          [`${prefix}class ${one.name} extends `, this.values.print(one.base).doc],
          (members ? `${members}\n` : "") + braced(["constructor", this.parameters(one.parameters)], body, depth + 1),
        );
      }
      case "interface":
        return braced(
          `${prefix}interface ${one.name}`,
          one.members.map((member) => this.member(member, depth + 1)).join("\n"),
        );
      case "comment":
        return margin + commentLine(one.text);
      case "group":
        return one.body
          .map((inner) => this.statement(inner, depth))
          .filter(Boolean)
          .join("\n");
      case "blank":
        return "";
    }
  }

  /** A blank line stands where one is asked for, and around each statement that takes several lines. */
  private body(statements: readonly Statement[], depth: number): string {
    const lines: string[] = [];
    let wantsBlank = false;
    for (const statement of statements) {
      const text = this.statement(statement, depth);
      const standsApart = text === "" || text.includes("\n");
      if (text) lines.push(lines.length > 0 && (wantsBlank || standsApart) ? `\n${text}` : text);
      wantsBlank = standsApart;
    }
    return lines.join("\n");
  }

  /** `left = value;`, or just `value;`. The two shapes that a large account repeats skip the layout engine. */
  private assign(left: string, value: Value, depth: number): string {
    const margin = "  ".repeat(depth);
    const start = left ? `${margin}${left} = ` : margin;
    if (is(value, "expression") && value.operator === "resource") {
      const parts = this.values.resource(value);
      const { callee, args, properties } = parts;
      const opening = `${start}${callee}(${args.map(({ doc }) => doc).join(", ")}, {`;
      const isPlain =
        args.every(({ doc }) => typeof doc === "string") && properties.every((one) => typeof one === "string");
      if (isPlain && properties.length > 2 && opening.length <= printWidth)
        return `${opening}\n${margin}  ${properties.join(`,\n${margin}  `)},\n${margin}});`;
      return this.laidOut(left, creation(parts), depth);
    }
    // Several objects of several properties always stand one to a line.
    if (
      Array.isArray(value) &&
      value.length > 1 &&
      value.every((row) => is(row, "block") && Object.keys(row.fields).length > 1)
    ) {
      const rows = value.map((row) => {
        const { doc, flat } = this.values.print(row);
        return flat && fitsOnLine(`${margin}  ${flat},`) ? `${margin}  ${flat},` : print([doc, ","], depth + 1);
      });
      return `${start}[\n${rows.join("\n")}\n${margin}];`;
    }
    return this.laidOut(left, this.values.print(value), depth);
  }

  private laidOut(left: string, value: Printed, depth: number): string {
    return print([left ? assignment(left, " =", value) : value.doc, ";"], depth);
  }

  private binding(binding: Binding): Doc {
    if (typeof binding === "string") return binding;
    return object(
      binding.map(({ name, fallback }) =>
        fallback === undefined ? name : [name, " = ", this.values.print(fallback).doc],
      ),
    ).doc;
  }

  private parameters(parameters: readonly Parameter[]): Doc {
    return parenthesised(parameters.map(({ binding, type }) => [this.binding(binding), ": ", this.type(type)]));
  }

  private member({ name, type, isOptional, isReadonly, description }: Member, depth: number): string {
    const left = `${isReadonly ? "readonly " : ""}${name}${isOptional ? "?" : ""}: `;
    return documentation(description, depth) + print([left, this.type(type), ";"], depth);
  }

  private type({ oneOf, isList }: Type): Doc {
    const members = oneOf.map(this.values.type);
    if (!isList) return union(members);
    return [members.length > 1 ? group(["(", union(members), softline, ")"]) : members, "[]"];
  }
}

/** A documentation comment. Users' text can neither close it nor become a tag. */
function documentation(text: string | undefined, depth: number): string {
  const lines = text?.match(/\S.{0,105}(?=\s|$)|\S+/g);
  if (!lines) return "";
  const margin = "  ".repeat(depth);
  const safe = lines.map((line) =>
    commentLine(line)
      .slice("// ".length)
      .replaceAll("*/", "*\\/")
      .replace(/(^|\s)@/g, "$1\\@"),
  );
  if (safe.length === 1) return `${margin}/** ${safe.join("")} */\n`;
  return `${margin}/**\n${safe.map((line) => `${margin} * ${line}\n`).join("")}${margin} */\n`;
}
