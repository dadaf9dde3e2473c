import { typeHooks } from "../tables/hooks.generated";

/** By CloudFormation type, where a physical id identifies no object: the keys that only the template can give. */
export const declaredKeys = Object.fromEntries(
  Object.values(typeHooks).flatMap((hooks) => Object.entries(hooks.declaredKeys ?? {})),
);
