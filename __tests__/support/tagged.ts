import type { Resource } from "../../src/model/resource";
import { block, fromPlain } from "../../src/model/value";

export function tagged(resource: Resource, tags: Record<string, string>): Resource {
  return { ...resource, config: block({ ...resource.config.fields, tags: fromPlain(tags) }) };
}
