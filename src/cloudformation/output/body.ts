import { resourceClass } from "../../code/resource";
import type { Guard } from "../../model/choice";
import {
  builtIn,
  call,
  construct,
  generic,
  mapParts,
  method,
  operation,
  variable,
  variablesIn,
  verbatim,
} from "../../model/expression";
import { schemaOf } from "../../model/schema";
import { blank, bind, comment, group, run, type Statement } from "../../model/statement";
import { is, type Value } from "../../model/value";
import { helper } from "../template/coerce";
import { valuesOf, type Declaration } from "../template/conversion";
import { computedName, isEach, isInstance } from "../template/loops";
import { creationOf } from "./creation";

/** Marks, in the code, what could not be converted. */
export const gapMarker = "TODO: not converted:";

/** An `if` or `for` statement that is being filled. */
interface Scope {
  readonly guard: Guard;
  readonly body: Statement[];
  /** The variables to declare before it, because code outside it uses them. */
  readonly hoisted: Statement[];
}

/** A constructor's statements. Each stands inside an `if` or a `for` for each of its guards, which its neighbours may share. */
export function constructorBody(declarations: readonly Declaration[]): Statement[] {
  const uses = new Uses(declarations);
  const nested = new Set(declarations.flatMap((one) => (one.kind === "construct" && one.nested && one.variable) || []));
  // A declaration's statement depends on how later ones use it.
  const values = declarations.map((one) =>
    one.kind === "comment" ? null : uses.resolved(creationOf(one, nested), one),
  );
  const used = new Set(variablesIn(declarations.flatMap(valuesOf)));

  const root: Statement[] = [];
  for (const [n, one] of declarations.entries()) {
    const scopes = uses.scopesOf(one);
    const [name, value] = [one.variable ?? "", values[n] ?? null];
    const statements = one.gaps.map(({ file, path, line, reason }) =>
      comment(`${gapMarker} ${path} (line ${line}${file ? " of a nested template" : ""}): ${reason}.`),
    );
    if (one.kind === "construct" && one.field) statements.push({ kind: "assign", name: `this.${one.field}`, value });
    else if (uses.hoisted.has(name)) statements.push({ kind: "assign", name, value });
    else if (one.kind !== "comment") statements.push(bind(used.has(name) ? name : undefined, value));

    if (uses.hoisted.has(name)) {
      const type = { oneOf: [classOf(one), builtIn("undefined")] };
      scopes.find(({ guard }) => !isEach(guard.condition))?.hoisted.push({ kind: "let", name, type });
    }
    const collector = uses.collectors.get(name);
    if (collector && one.kind === "resource") {
      const type = { oneOf: [generic(builtIn("Map"), builtIn("string"), classOf(one))] };
      scopes[0]?.hoisted.push({ kind: "const", binding: collector, type, value: construct(builtIn("Map")) });
      statements.push(run(method(variable(collector), "set", computedName(one.logicalId, one.guards), variable(name))));
    }

    let parent = root;
    for (const scope of scopes) {
      if (scope.body.length === 0) parent.push(enclosing(scope));
      parent = scope.body;
    }
    if (!standTogether(declarations[n - 1], one)) parent.push(blank);
    parent.push(group(...statements));
  }
  return root;
}

/** Constants stand without blank lines between them, and so do checks, and the fields of a nested stack. */
function standTogether(previous: Declaration | undefined, one: Declaration): boolean {
  if (one.kind === "construct") return Boolean(one.field && previous?.kind === "construct" && previous.field);
  return one.kind === "constant" && previous?.kind === "constant" && !one.variable === !previous.variable;
}

/** Finds the uses of a variable from outside the `if` or the `for` that declares it. */
class Uses {
  /** The variables that code outside their `if` uses. */
  readonly hoisted = new Set<string>();
  /** The map in which a loop collects a resource for the code after it, by that resource's variable. */
  readonly collectors = new Map<string, string>();
  private readonly scopes: ReadonlyMap<Declaration | undefined, readonly Scope[]>;
  private readonly byVariable: ReadonlyMap<string | undefined, Declaration>;

  constructor(declarations: readonly Declaration[]) {
    this.scopes = assignScopes(declarations);
    this.byVariable = new Map(declarations.map((one) => [one.variable, one]));
  }

  scopesOf(one: Declaration | undefined): readonly Scope[] {
    return this.scopes.get(one) ?? [];
  }

  /** What a condition declares is undefined if it was false, so each use from outside is checked. */
  resolved(value: Value, user: Declaration): Value {
    if (isInstance(value)) {
      const [declared, id = null] = value.operands;
      if (is(declared, "variable")) this.collectors.set(declared.name, value.collector);
      return call(helper("madeInLoop"), variable(value.collector), id);
    }
    const inner = mapParts(value, (part) => this.resolved(part, user));
    const output = this.conditionalOutput(value);
    if (output) return call(helper("createdOutput"), inner, verbatim(output));
    if (!is(value, "variable") || !this.isOutOfScope(value.name, user)) return inner;
    this.hoisted.add(value.name);
    const conditions = (this.byVariable.get(value.name)?.guards ?? [])
      .filter(({ condition }) => !isEach(condition))
      .map(({ condition, holds }) => {
        const names = variablesIn(condition).map((name) => this.logicalIdOf(name));
        return (holds ? "" : "not ") + (names.join() || condition);
      });
    return call(helper("created"), value, verbatim(this.logicalIdOf(value.name)), verbatim(conditions.join(" and ")));
  }

  /** The name of the nested stack's output that the value reads, if that output has a condition. */
  private conditionalOutput(value: Value): string | undefined {
    const [holder] = is(value, "expression") && value.operator === "member" ? value.operands : [];
    const one = is(holder, "variable") ? this.byVariable.get(holder.name) : undefined;
    const nested = one?.kind === "construct" ? one.nested : undefined;
    const output = nested?.stack.outputs.find(({ field }) => is(value, "expression") && field === value.name);
    return output?.isConditional ? `${nested?.logicalId}.Outputs.${output.logicalId}` : undefined;
  }

  private isOutOfScope(name: string, user: Declaration): boolean {
    return this.scopesOf(this.byVariable.get(name)).some((scope, n) => scope !== this.scopesOf(user)[n]);
  }

  private logicalIdOf(name: string): string {
    const one = this.byVariable.get(name);
    if (one?.kind === "construct") return one.nested?.logicalId ?? name;
    return one && "logicalId" in one ? one.logicalId : name;
  }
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

function enclosing({ guard: { condition, holds }, body, hoisted }: Scope): Statement {
  return group(
    { kind: "group", body: hoisted },
    isEach(condition)
      ? { kind: "for", binding: condition.item, list: condition, body }
      : { kind: "if", condition: holds ? condition : operation("!", condition), body },
  );
}

function classOf(one: Declaration): Value {
  return one.kind === "resource" ? resourceClass(schemaOf(one)) : one.kind === "construct" ? one.className : null;
}
