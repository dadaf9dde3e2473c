import type { Condition, Generator } from "./kit";
import { holds } from "./kit/listed/condition";
import { Found } from "./kit/listed/fields";

/** Makes a child's call only for the parents that can have such a child, which spares the service's quota. */
export function askedIf(condition: Condition, child: Generator<Found>): Generator<Found> {
  return {
    ...child,
    list: (aws, parent) => (holds(condition, new Found(undefined, { aws, parent })) ? child.list(aws, parent) : []),
  };
}
