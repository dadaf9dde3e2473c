import { groupBy } from "../../model/collections";
import { fullAddress } from "../../model/project";
import type { Resource } from "../../model/resource";
import type { Name } from "../name";
import { shared } from "../stacks/environment";
import type { StackContent } from "../stacks/partition";
import { nameResources } from "./name-resources";

/**
 * Names resources so that their stacks could share one Terraform state. Only the environments of one account and
 * region, which are meant for states of their own, may use an address twice.
 */
export function nameApart(
  contents: readonly StackContent[],
  addressesIn: (stack: string) => readonly string[],
): Map<Resource, Name> {
  const names = new Map<Resource, Name>();
  const taken: string[] = [];
  const alike = groupBy(contents, ({ stack: { name, account, region, environment = shared } }) =>
    environment === shared ? name : `${account} ${region}`,
  );
  for (const twins of alike.values()) {
    for (const [resource, name] of nameResources(twins, (stack) => [...addressesIn(stack), ...taken])) {
      names.set(resource, name);
      taken.push(fullAddress({ type: resource.type, address: name.address }));
    }
  }
  return names;
}
