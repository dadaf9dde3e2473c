import { builtIn, construct, expression, generic, imported, variable } from "../../model/expression";
import { bind, group, run, type Member, type Statement } from "../../model/statement";
import type { Value } from "../../model/value";
import { kebabCase } from "../../model/words";
import type { Creation, Instance, Parameter, Part, Shared } from "../../shape/fold/body";
import { itself } from "../../shape/fold/references";
import type { Filed, Scope, Uses } from "./scope";

/** Where a part's statement stands. */
export interface Place {
  readonly scope: Scope;
  readonly from: Filed | undefined;
  readonly uses: Uses;
  /** The declarations at the top of the file. */
  readonly heading: Statement[];
}

/** A part's statements. They are asked for once every reference is resolved, and so it is known what needs a variable. */
export type PartCode = () => Statement[];

export const constructModule = ({ className }: Shared): string => `/constructs/${kebabCase(className)}`;

export function membersFor(parameters: readonly Parameter[]): Member[] {
  return parameters.map(({ name, type, isOptional }) => ({ name, type, isOptional, isReadonly: true }));
}

export function partCode(part: Creation | Instance, place: Place): PartCode {
  const { scope, from, uses } = place;
  const name = scope.variableOf(part);
  if (part.kind === "instance") {
    const props = part.shared.props.length > 0 ? [scope.resolve(part.props, from, uses)] : [];
    const className = imported(constructModule(part.shared), part.shared.className);
    const created = construct(className, parentOf(place), part.id, ...props);
    return () => [bind(scope.used.has(part) ? name : undefined, created)];
  }
  const created = creationCode(part, place);
  const asItself = (target: string): string | undefined => (target === itself.target ? name : undefined);
  const following = part.following.map((one) => run(scope.resolve(one, from, uses, asItself)));
  return () => [group(bind(scope.used.has(part) || following.length > 0 ? name : undefined, created), ...following)];
}

function parentOf({ from }: Place): Value {
  return variable(from ? "scope" : "this");
}

export function creationCode(creation: Creation, place: Place, locals?: (target: string) => string | undefined): Value {
  const { scope, from, uses } = place;
  const config = scope.around.configs.get(creation) ?? creation.config;
  const operands = [parentOf(place), ...[creation.id, config].map((one) => scope.resolve(one, from, uses, locals))];
  return creation.schema ? expression("resource", operands, creation.type) : construct(creation.className, ...operands);
}

/** The type of a part's variable, for a parameter or a member that holds it. */
export function typeOfPart(part: Part): Value {
  if (part.kind === "creation") return part.className;
  if (part.kind === "instance") return imported(constructModule(part.shared), part.shared.className);
  return generic(builtIn("Record"), expression("union", [...part.rowKeys]), part.template.className);
}
