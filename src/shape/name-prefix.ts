import { generatedPrefix, prefixableNames } from "../../generators/layout/name-prefixes";
import type { Placed } from "../model/project";
import type { Resource } from "../model/resource";
import { block, member } from "../model/value";

/** The prefix from which Terraform made up a resource's name, if the code can give that in place of the name. */
export function namePrefixOf({ type, config }: Resource): string | undefined {
  const name = member(config, prefixableNames[type] ?? "");
  return typeof name === "string" ? generatedPrefix(name) : undefined;
}

/** A resource as the code gives it. The manifest keeps the whole name, since that is what AWS is compared with. */
export function withNamePrefix(resource: Placed): Placed {
  const prefix = resource.isNamedByPrefix && namePrefixOf(resource);
  if (!prefix) return resource;
  const fields = Object.entries(resource.config.fields).map(([argument, value]) =>
    argument === prefixableNames[resource.type] ? [`${argument}_prefix`, prefix] : [argument, value],
  );
  return { ...resource, config: block(Object.fromEntries(fields)) };
}
