import * as z from "zod";
import type { Migration } from "../../files/input";
import { groupBy } from "../../model/collections";
import { fullAddress, stackPath } from "../../model/project";
import { keyOf } from "../../model/resource";

const text = z.string();
const version1 = z.object({
  heldBack: z.array(z.object({ path: text, changes: z.array(text) })),
  resources: z.array(
    z.looseObject({ stack: text, file: text, type: text, address: text, account: text, region: text, importId: text }),
  ),
});

/**
 * Version 1 stored AWS's value for an argument that it could not write to an edited file, and kept only a sentence
 * about it. Version 2 ties each such sentence to its resource, and marks the argument as still to be written.
 */
const trackUnwrittenArguments: Migration = (content) => {
  const { data } = version1.safeParse(content);
  if (!data) return { ...content };
  const changes = groupBy(
    data.heldBack.flatMap(({ path, changes }) => changes.map((change) => ({ path, change }))),
    ({ path, change }) => `${path} ${change.split(": ")[0]}`,
  );
  const heldBack: object[] = [];
  const resources = data.resources.map((resource) => {
    const path = stackPath(resource.stack, resource.file);
    const own = changes.get(`${path} ${fullAddress(resource)}`)?.map(({ change }) => change);
    if (!own) return resource;
    heldBack.push({ path, key: keyOf(resource), changes: own });
    return { ...resource, unwritten: [...new Set(own.flatMap((change) => /: (\w+)/.exec(change)?.[1] ?? []))] };
  });
  return { ...content, heldBack, resources };
};

export const manifestMigrations: readonly Migration[] = [trackUnwrittenArguments];
