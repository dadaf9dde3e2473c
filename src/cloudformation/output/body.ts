import { newResource, resourceClass } from "../../code/resource";
import { newConstruct, self } from "../../code/stack-file";
import type { Guard } from "../../model/choice";
import { builtIn, call, mapParts, operation, variablesIn, verbatim } from "../../model/expression";
import { schemaOf } from "../../model/schema";
import { blank, bind, comment, group, type Statement } from "../../model/statement";
import { is, type Value } from "../../model/value";
import { helper } from "../template/coerce";
import { valuesOf, type Declaration } from "../template/conversion";

/** Marks, in the code, what could not be converted. */
export const gapMarker = "TODO: not converted:";

/** An `if` statement that is being filled. */
interface Scope {
  readonly guard: Guard;
  readonly body: Statement[];
  /** The variables to declare before it, because code outside it uses them. */
  readonly hoisted: Statement[];
}

/** A constructor's statements. Each stands inside an `if` for each of its guards, which its neighbours may share. */
export function constructorBody(declarations: readonly Declaration[]): Statement[] {
  const scopesOf = assignScopes(declarations);
  const byVariable = new Map(declarations.map((one) => [one.variable, one]));
  const isOutOfScope = (name: string, user: Declaration): boolean =>
    scopesOf.get(byVariable.get(name))?.some((scope, n) => scope !== scopesOf.get(user)?.[n]) ?? false;
  const uses = declarations.flatMap((user) => variablesIn(valuesOf(user)).map((name) => ({ name, user })));
  const used = new Set(uses.map(({ name }) => name));
  const hoisted = new Set(uses.filter(({ name, user }) => isOutOfScope(name, user)).map(({ name }) => name));

  const logicalIdOf = (name: string): string => {
    const one = byVariable.get(name);
    return one && "logicalId" in one ? one.logicalId : name;
  };
  /** A hoisted variable is undefined if its condition was false, so each use of it is checked. */
  const checked = (value: Value, user: Declaration): Value => {
    if (!is(value, "variable") || !isOutOfScope(value.name, user))
      return mapParts(value, (part) => checked(part, user));
    const conditions = (byVariable.get(value.name)?.guards ?? []).map(
      ({ condition, holds }) => (holds ? "" : "not ") + (variablesIn(condition).map(logicalIdOf).join() || condition),
    );
    return call(helper("created"), value, verbatim(logicalIdOf(value.name)), verbatim(conditions.join(" and ")));
  };

  const root: Statement[] = [];
  for (const [n, one] of declarations.entries()) {
    const scopes = scopesOf.get(one) ?? [];
    const { variable: name = "" } = one;
    const statements = one.gaps.map(({ path, line, reason }) =>
      comment(`${gapMarker} ${path} (line ${line}): ${reason}.`),
    );
    if (one.kind !== "comment") {
      const value = checked(valueOf(one), one);
      statements.push(
        hoisted.has(name) ? { kind: "assign", name, value } : bind(used.has(name) ? name : undefined, value),
      );
    }
    if (hoisted.has(name))
      scopes[0]?.hoisted.push({ kind: "let", name, type: { oneOf: [classOf(one), builtIn("undefined")] } });

    let parent = root;
    for (const scope of scopes) {
      if (scope.body.length === 0) parent.push(ifStatement(scope));
      parent = scope.body;
    }
    if (one.kind !== "constant" || declarations[n - 1]?.kind !== "constant") parent.push(blank);
    parent.push(group(...statements));
  }
  return root;
}

function assignScopes(declarations: readonly Declaration[]): Map<Declaration | undefined, readonly Scope[]> {
  let open: readonly Scope[] = [];
  return new Map(
    declarations.map((one) => {
      const isOpen = ({ condition, holds }: Guard, n: number): boolean =>
        condition === open[n]?.guard.condition && holds === open[n].guard.holds;
      const firstNew = one.guards.findIndex((guard, n) => !isOpen(guard, n));
      const shared = firstNew < 0 ? one.guards.length : firstNew;
      open = [...open.slice(0, shared), ...one.guards.slice(shared).map((guard) => ({ guard, body: [], hoisted: [] }))];
      return [one, open];
    }),
  );
}

function ifStatement({ guard: { condition, holds }, body, hoisted }: Scope): Statement {
  return group(
    { kind: "group", body: hoisted },
    { kind: "if", condition: holds ? condition : operation("!", condition), body },
  );
}

function classOf(one: Declaration): Value {
  return one.kind === "resource" ? resourceClass(schemaOf(one)) : one.kind === "construct" ? one.className : null;
}

function valueOf(one: Exclude<Declaration, { kind: "comment" }>): Value {
  if (one.kind === "resource") return newResource(one, self, one.address, one.dependsOn);
  return one.kind === "construct" ? newConstruct(one.className, one.id, one.argument) : one.value;
}
