import { builtIn, call, expression, generic, imported, method, variable } from "../../model/expression";
import { bind, blank, parameter, type Member, type Parameter, type Statement } from "../../model/statement";
import { block, type Value } from "../../model/value";
import type { Part, Shared } from "../../shape/fold/body";
import { constructType } from "../module-file";
import { awsStack } from "./aws-stack";
import { constantStatement } from "./constant-code";
import { loopCode } from "./loop-code";
import { constructModule, partCode, typeOfPart, type Place } from "./part-code";
import { Uses, type Filed, type Scope } from "./scope";

/** A body as code: what its constructor holds, and the files beside it. */
export interface BodyCode {
  /** What the class's file declares before the class. */
  readonly heading: readonly Statement[];
  readonly members: readonly Member[];
  readonly statements: readonly Statement[];
  /** The props that the constructor uses itself, and whether it passes them all on to a file's function. */
  readonly usedProps: readonly string[];
  readonly passesProps: boolean;
  readonly files: ReadonlyMap<string, readonly Statement[]>;
}

export const propsTypeOf = ({ className }: Shared): string => `${className}Props`;

/** `folder` is the module path of the files' folder. A stack's body belongs to no construct, and so has no `shared`. */
export function bodyCode(scope: Scope, folder: string, shared?: Shared): BodyCode {
  const inline: Place = { scope, from: undefined, uses: new Uses(), heading: [] };
  const resolved = scope.sections.map((section) => {
    const from = "functionName" in section ? section : undefined;
    const place = from ? { scope, from, uses: new Uses(), heading: [] } : inline;
    return {
      place,
      codes: section.parts.map((part) => (part.kind === "loop" ? loopCode(part, place) : partCode(part, place))),
    };
  });
  const places = [inline, ...resolved.flatMap(({ place }) => (place.from ? place : []))];
  const given = new Set([scope.exposed, ...places.map(({ uses }) => uses)].flatMap(({ givers }) => [...givers]));
  const passed = new Set(
    [scope.exposed, ...places.slice(1).map(({ uses }) => uses)].flatMap(({ givers }) => [...givers]),
  );

  const order = scope.sections.flatMap((section): (Filed | Part)[] =>
    "functionName" in section ? [section] : [...section.parts],
  );
  const holdings = ({ givers }: Uses): { name: string; type: Value }[] =>
    order
      .filter((giver) => givers.has(giver))
      .map((giver) =>
        "functionName" in giver
          ? { name: giver.variable, type: imported(`${folder}/${giver.file}`, giver.typeName) }
          : { name: scope.variableOf(giver), type: typeOfPart(giver) },
      );
  const propsIn = ({ names }: Uses): string[] =>
    shared?.props.flatMap(({ name }) => (names.has(name) ? name : [])) ?? [];

  const files = new Map<string, Statement[]>();
  const wiring = resolved.flatMap(({ place, codes }): Statement[] => {
    const { from, uses } = place;
    const statements = codes.flatMap((code) => code());
    if (!from) return statements;
    const inputs: { given: string; parameter: Parameter }[] = [
      { given: "this", parameter: parameter("scope", constructType) },
    ];
    if (uses.names.has("name")) inputs.push({ given: "name", parameter: parameter("name", builtIn("string")) });
    if (shared && propsIn(uses).length > 0) {
      const taken = propsIn(uses).map((name) => ({ name }));
      inputs.push({
        given: "props",
        parameter: parameter(taken, imported(constructModule(shared), propsTypeOf(shared))),
      });
    }
    inputs.push(...holdings(uses).map(({ name, type }) => ({ given: name, parameter: parameter(name, type) })));

    const returned = from.parts
      .filter((part) => scope.returned.has(part))
      .map((part) => [scope.memberOf(part), variable(scope.variableOf(part))]);
    const body = [...preamble(place, shared), ...statements];
    if (returned.length > 0) body.push(blank, { kind: "return", value: block(Object.fromEntries(returned)) });
    const parameters = inputs.map((input) => input.parameter);
    const result = generic(builtIn("ReturnType"), expression("typeof", [variable(from.functionName)]));
    files.set(`${folder}/${from.file}`, [
      ...headingOf(place),
      { kind: "function", exported: "export", name: from.functionName, parameters, body },
      ...(passed.has(from) ? [{ kind: "type", exported: "export", name: from.typeName, value: result } as const] : []),
    ]);
    const called = call(
      imported(`${folder}/${from.file}`, from.functionName),
      ...inputs.map(({ given }) => variable(given)),
    );
    return [bind(given.has(from) ? from.variable : undefined, called)];
  });

  const exposed = holdings(scope.exposed);
  const assignments = exposed.map(({ name }): Statement => ({
    kind: "assign",
    name: `this.${name}`,
    value: variable(name),
  }));
  return {
    heading: headingOf(inline),
    members: exposed.map(({ name, type }) => ({ name, type: { oneOf: [type] }, isReadonly: true })),
    statements: [...preamble(inline, shared), ...wiring, blank, ...assignments],
    usedProps: propsIn(inline.uses),
    passesProps: places.slice(1).some(({ uses }) => propsIn(uses).length > 0),
    files,
  };
}

/** Declares the account and the region, if a function uses them. */
function preamble({ from, uses }: Place, shared: Shared | undefined): Statement[] {
  const place = ["account", "region"].filter((name) => uses.names.has(name)).map((name) => ({ name }));
  const stack = from || shared ? method(awsStack, "of", variable(from ? "scope" : "this")) : variable("this");
  return place.length > 0 ? [bind(place, stack), blank] : [];
}

function headingOf({ uses, heading }: Place): Statement[] {
  return [...heading, ...[...uses.constants].map(constantStatement)];
}
