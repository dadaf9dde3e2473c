import type { Body, Shared } from "./body";
import { foldLoops } from "./loops";
import { foldServices } from "./twin-services";
import { foldStacks } from "./twin-stacks";
import type { ClassNamer } from "./twins";

/**
 * Folds the bodies of twin stacks, or of one stack, and gives the constructs that this makes, each before those that
 * it uses.
 */
export function fold(stacks: ReadonlyMap<string, Body>, stacksClass: string, className: ClassNamer): Shared[] {
  const within = (body: Body): Shared[] => {
    const services = foldServices(body, className);
    foldLoops(body);
    return services.flatMap((shared) => [shared, ...within(shared.body)]);
  };
  const common = foldStacks(stacks, () => className(stacksClass, [...stacks.keys()][0] ?? ""));
  return [...(common ? [common, ...within(common.body)] : []), ...[...stacks.values()].flatMap(within)];
}
