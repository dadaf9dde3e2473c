import { builders, utils } from "prettier/doc";
import { assignment, parenthesised, printWidth, type Doc, type Printed } from "./layout";

/** Lays out calls and operators as prettier would. */

const { align, breakParent, conditionalGroup, group, hardline, ifBreak, indent, line, softline } = builders;

function isShortArgument({ doc }: Printed): boolean {
  return typeof doc === "string" && doc.length <= printWidth / 4 && /^["'\d-]|^!*[\w$]+$/.test(doc);
}

export function argumentList(args: readonly Printed[]): Doc {
  if (args.length === 0) return "()";
  const docs = args.map(({ doc, asArgument }) => asArgument ?? doc);
  if (args.length > 1 && args.some(({ takesLambda }) => takesLambda)) return parenthesised(docs, true);
  const [last, others] = [args.at(-1), docs.slice(0, -1)];
  if (!last || !(last.size || last.hugged) || args.at(-2)?.shape === last.shape || others.some(utils.willBreak))
    return parenthesised(docs);
  // A final object, array or lambda opens on the call's own line if that line fits.
  const hug = (doc: Doc): Doc => ["(", ...others.map((arg) => [arg, ", "]), doc, ")"];
  const doc = last.hugged ?? last.doc;
  const layouts = [hug(group(doc, { shouldBreak: true })), parenthesised(docs, true)];
  return utils.willBreak(doc) ? [breakParent, conditionalGroup(layouts)] : conditionalGroup([hug(doc), ...layouts]);
}

export function call(callee: Printed, args: readonly Printed[]): Printed {
  const hasNoBreaks = callee.shape === "text" && args.length <= 1 && args.every(isShortArgument);
  return { doc: [callee.doc, argumentList(args)], shape: hasNoBreaks ? "text" : "call" };
}

/** Several method calls in a row: on one line, or else one to a line. */
export function chain(head: Printed, links: readonly Doc[], mustBreak: boolean): Printed {
  const start = head.bracketed ?? head.doc;
  const expanded = [start, indent(links.map((link) => [hardline, link]))];
  return { doc: mustBreak ? group(expanded) : conditionalGroup([[start, ...links], expanded]), shape: "call" };
}

/** `holder.name`. Prettier may move the name to the next line, unless the holder is a lone variable. */
export function member(holder: Printed, name: string, mayBreak: boolean): Printed {
  const shape = holder.shape === "text" ? "text" : "call";
  if (typeof holder.doc === "string" && !mayBreak) return { doc: `${holder.doc}.${name}`, shape };
  return {
    doc: [holder.bracketed ?? holder.doc, mayBreak ? group(indent([softline, `.${name}`])) : `.${name}`],
    shape,
  };
}

export function index(holder: Printed, key: Printed): Printed {
  const lookup =
    key.shape === "number" ? ["[", key.doc, "]"] : group(["[", indent([softline, key.doc]), softline, "]"]);
  return { doc: [holder.bracketed ?? holder.doc, lookup], shape: holder.shape === "text" ? "text" : "call" };
}

export function not({ doc, shape, bracketed }: Printed): Printed {
  return {
    doc: typeof doc === "string" ? `!${doc}` : ["!", bracketed ?? doc],
    shape: shape === "text" ? shape : "call",
  };
}

/** Two or more operands with the same operator between them. */
export function binary(operator: string, operands: readonly Doc[]): Printed {
  const [first = "", ...others] = operands;
  const rest = others.map((operand) => [
    " ",
    operator.endsWith("==") ? group([operator, line, operand]) : [operator, line, operand],
  ]);
  return {
    doc: group([first, indent(rest)]),
    shape: "operation",
    unindented: group([first, rest]),
    bracketed: group(["(", indent([softline, first, rest]), softline, ")"]),
  };
}

/** A conditional. `nested` is its layout as a branch of another. */
export interface Ternary extends Printed {
  readonly nested?: (isElse: boolean) => Doc;
}

export function ternary(test: Printed, whenTrue: Ternary, whenFalse: Ternary): Ternary {
  const then = whenTrue.nested
    ? [ifBreak("", "("), whenTrue.nested(false), ifBreak("", ")")]
    : (whenTrue.unindented ?? whenTrue.doc);
  const otherwise = whenFalse.nested?.(true) ?? whenFalse.unindented ?? whenFalse.doc;
  const branches = [line, "? ", align(2, then), line, ": ", align(2, otherwise)];
  const condition = test.unindented ?? test.doc;
  return {
    doc: group([condition, indent(branches)]),
    shape: test.shape === "operation" ? "operation" : "call",
    asArgument: group([test.doc, indent(branches)]),
    bracketed: ["(", group([condition, indent(branches), softline]), ")"],
    nested: (isElse) => [isElse ? align(2, condition) : condition, branches],
  };
}

/** `mayHug` says that the result is a call or a conditional, which prettier lets start on the caller's line. */
/** A lambda that names what it makes, runs further calls, and returns it. */
export function lambdaWithSteps(parameters: readonly Doc[], name: string, steps: readonly Printed[]): Printed {
  const statements = steps.map((step, n) => (n === 0 ? assignment(`const ${name}`, " =", step) : step.doc));
  const body = [...statements, `return ${name}`].map((statement) => [hardline, statement, ";"]);
  const doc = group([parenthesised(parameters), " => {", indent(body), hardline, "}"]);
  return { doc, shape: "atom", hugged: doc };
}

export function lambda(parameters: readonly Doc[], result: Ternary, mayHug: boolean): Printed {
  const head = [parenthesised(parameters), " =>"];
  if (result.size !== undefined || (result.shape === "atom" && String(result.doc).startsWith("`"))) {
    const doc = group([head, " ", result.shape === "object" ? ["(", result.doc, ")"] : result.doc]);
    return { doc, shape: "atom", hugged: doc };
  }
  const body = result.nested ? [ifBreak("", "("), result.doc, ifBreak("", ")")] : (result.unindented ?? result.doc);
  const start = [head, indent([line, body])];
  return { doc: group(start), shape: "atom", ...(mayHug && { hugged: group([start, ifBreak(","), softline]) }) };
}
