import type { Body, Shared } from "./body";
import { foldLoops } from "./loops";
import type { SharedConstructs } from "./shared-constructs";
import { foldServices } from "./twin-services";
import { foldStacks } from "./twin-stacks";

/** Folds the bodies of twin stacks, or of one stack, and gives the constructs that this adds to the project. */
export function fold(stacks: ReadonlyMap<string, Body>, stacksClass: string, constructs: SharedConstructs): Shared[] {
  foldStacks(stacks, stacksClass, constructs);
  const added = constructs.takeNew();
  const bodies = [...added.map(({ body }) => body), ...stacks.values()];
  // The list grows as it is walked, since a new construct may hold twins and siblings of its own.
  for (const body of bodies) {
    foldServices(body, constructs);
    foldLoops(body);
    for (const shared of constructs.takeNew()) {
      added.push(shared);
      bodies.push(shared.body);
    }
  }
  return added;
}
