import type { ConvertedResource, ConvertedStack } from "../template/conversion";
import { loopsIn } from "../template/loops";

/** A resource as Terraform knows it. In a loop, its address ends with the identifier that stands for each item. */
export interface Located extends ConvertedResource {
  readonly isConditional: boolean;
}

/** Every resource of the stack, and of each use of a nested stack. */
export function resourcesOf({ declarations }: ConvertedStack): Located[] {
  return declarations.flatMap((one): Located | Located[] => {
    const loops = loopsIn(one.guards);
    const isConditional = one.guards.length > loops.length;
    if (one.kind === "resource") {
      const address = [one.address, ...loops.map(({ identifier }) => `\${${identifier}}`)].join("_");
      return { ...one, address, isConditional };
    }
    if (one.kind !== "construct" || !one.nested) return [];
    const { stack, logicalId } = one.nested;
    return resourcesOf(stack).map((inner) => ({
      ...inner,
      address: `${one.id}-${inner.address}`,
      logicalId: `${logicalId}/${inner.logicalId}`,
      isConditional: isConditional || inner.isConditional,
    }));
  });
}
