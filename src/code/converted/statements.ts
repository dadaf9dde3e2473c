import { schemaOf } from "../../catalog/catalog";
import { valuesOf, type Remark, type Statement } from "../../model/converted";
import { imported, providerModule, variablesIn, type Guard } from "../../model/formula";
import { block, is } from "../../model/value";
import { hasEnums } from "../enum-module";
import { resourceStatement } from "../resource-statement";
import { comment, print, quoted } from "../syntax";
import type { FormulaPrinter } from "./printer";

/** Marks, in the code, what could not be converted. */
export const gapMarker = "TODO: not converted:";

/** The `if` blocks around a statement, outermost first. Neighbours under the same guard share a block. */
type Blocks = readonly Guard[];

/** A constructor's statements, each inside the `if` blocks of its conditions. */
export function statementsText(statements: readonly Statement[], printer: FormulaPrinter): string {
  const blocksOf = assignBlocks(statements);
  const homes = new Map(statements.map((statement) => [statement.variable, blocksOf.get(statement) ?? []]));
  const isOutside = (variable: string, blocks: Blocks): boolean =>
    (homes.get(variable) ?? []).some((one, n) => one !== blocks[n]);
  const logicalIds = new Map(statements.map((one) => [one.variable, "logicalId" in one ? one.logicalId : undefined]));
  const nameOf = (variable: string): string => logicalIds.get(variable) ?? variable;
  const conditionOf = (variable: string): string =>
    (homes.get(variable) ?? [])
      .map(({ condition, holds }) => (holds ? "" : "not ") + (variablesIn(condition).map(nameOf).join() || condition))
      .join(" and ");
  const used = new Set<string | undefined>();
  const escaping = new Set<string | undefined>();
  for (const [statement, blocks] of blocksOf) {
    for (const variable of variablesIn(valuesOf(statement))) {
      used.add(variable);
      if (isOutside(variable, blocks)) escaping.add(variable);
    }
  }

  // What a block declares for use outside it is declared before the outermost block.
  const hoisted = new Map<Guard | undefined, string[]>();
  for (const [statement, [outermost]] of blocksOf) {
    if (!escaping.has(statement.variable)) continue;
    hoisted.set(outermost, [
      ...(hoisted.get(outermost) ?? []),
      `let ${statement.variable}: ${classOf(statement, printer)} | undefined;`,
    ]);
  }

  const lines: string[] = [];
  let open: Blocks = [];
  for (const [n, statement] of statements.entries()) {
    const blocks = blocksOf.get(statement) ?? [];
    const shared = open.filter((one, depth) => one === blocks[depth]).length;
    lines.push("}\n".repeat(open.length - shared));
    if (statement.kind === "constant" && statements[n - 1]?.kind === "constant") lines.pop();
    for (const one of blocks.slice(shared)) lines.push(...(hoisted.get(one) ?? []), `if (${printer.guard(one)}) {`);
    open = blocks;

    printer.conditional = (variable) =>
      isOutside(variable, blocks) ? [nameOf(variable), conditionOf(variable)] : undefined;
    const { variable } = statement;
    const assigned = escaping.has(variable)
      ? `${variable} = `
      : variable && used.has(variable)
        ? `const ${variable} = `
        : "";
    lines.push(
      statement.gaps.map(marker).join("") +
        (statement.kind === "comment" ? "" : assigned + expressionOf(statement, printer)),
    );
  }
  return [...lines, "}".repeat(open.length)].join("\n");
}

function assignBlocks(statements: readonly Statement[]): Map<Statement, Blocks> {
  let open: Blocks = [];
  return new Map(
    statements.map((statement) => {
      const parts = statement.guards.findIndex(
        (guard, n) => guard.condition !== open[n]?.condition || guard.holds !== open[n]?.holds,
      );
      const shared = parts < 0 ? statement.guards.length : parts;
      open = [...open.slice(0, shared), ...statement.guards.slice(shared).map((guard) => ({ ...guard }))];
      return [statement, open];
    }),
  );
}

function marker({ path, line, reason }: Remark): string {
  return print(comment(`${gapMarker} ${path} (line ${line}): ${reason}.`));
}

function classOf(statement: Statement, printer: FormulaPrinter): string {
  if (statement.kind !== "resource") return statement.kind === "construct" ? printer.import(statement.className) : "";
  const { module, className } = schemaOf(statement.type);
  return printer.import(imported(hasEnums(statement.type) ? `/aws/${module}` : providerModule + module, className));
}

function expressionOf(statement: Exclude<Statement, { kind: "comment" }>, printer: FormulaPrinter): string {
  if (statement.kind === "construct") {
    const { id, argument } = statement;
    const isEmpty = is(argument, "block") && Object.keys(argument.fields).length === 0;
    return `new ${classOf(statement, printer)}(this, ${quoted(id)}${isEmpty ? "" : `, ${printer.text(argument)}`});`;
  }
  if (statement.kind !== "resource") return `${printer.text(statement.value)};`;
  const { variable = "", config, dependsOn } = statement;
  const fields = { ...config.fields, ...(dependsOn.length > 0 && { dependsOn: [...dependsOn] }) };
  return resourceStatement(
    { ...statement, variable, config: block(fields) },
    classOf(statement, printer),
    false,
    printer,
    "this",
  );
}
