import { Aspects, TerraformStack, type TerraformResource } from "cdktf";

/** Applies settings once the resource's import block is gone. With them, the first plan would do more than import. */
export function onceAdopted<Resource extends TerraformResource>(resource: Resource, settings: Partial<Resource>): void {
  const isSetting = (path: string) => path.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) in settings;
  Aspects.of(resource).add({
    visit() {
      const address = `${resource.terraformResourceType}.${resource.friendlyUniqueId}`;
      if (importedIn(TerraformStack.of(resource)).has(address)) return;
      Object.assign(resource, settings);
      const ignored = resource.lifecycle?.ignoreChanges;
      if (!Array.isArray(ignored)) return;
      resource.lifecycle = { ...resource.lifecycle, ignoreChanges: ignored.filter((path) => !isSetting(path)) };
    },
  });
}

interface Import {
  to: string;
}

const imported = new WeakMap<TerraformStack, Set<string>>();

function importedIn(stack: TerraformStack): Set<string> {
  const addresses = imported.get(stack) ?? new Set<string>(stack.toTerraform().import?.map(({ to }: Import) => to));
  imported.set(stack, addresses);
  return addresses;
}
