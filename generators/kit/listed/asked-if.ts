import type { Generator } from "../generator";
import { holds } from "./condition";
import { Found } from "./fields";
import type { Condition } from "./grammar";

/** Makes a child's call only for the parents that can have such a child, which spares the service's quota. */
export function askedIf(condition: Condition, child: Generator<Found>): Generator<Found> {
  return {
    ...child,
    list: (aws, parent) => (holds(condition, new Found(undefined, { aws, parent })) ? child.list(aws, parent) : []),
  };
}
