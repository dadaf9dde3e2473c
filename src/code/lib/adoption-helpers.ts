import { revisedTypes, type RevisedType } from "../../../generators/tables/revisions";
import type { Framework } from "../packages";
import { array, assignment, print, string } from "../print/layout";

export const adoptionModule = "/lib/adoption";
export const movesModule = "/lib/moves";

/** The context key that is set in a stack whose resources do not exist yet. */
export const isNewContext = "isNew";

/** The helpers that keep a resource safe once it is adopted, by their module's path. */
export function adoptionFiles(framework: Framework): Record<string, string> {
  return {
    [adoptionModule]: onceAdoptedFile(framework),
    [movesModule]: movesFile(framework),
    ...Object.fromEntries(
      Object.values(revisedTypes).map((one) => [`/lib/${one.file}`, revisionsFile(one, framework)]),
    ),
  };
}

function revisionsFile({ helper, arguments: names, exists }: RevisedType, { core }: Framework): string {
  return `import type { TerraformResource } from "${core}";

${print([assignment("const revisionArguments", " =", array(names.map((one) => string(one)))), ";"])}

/** Keeps an apply from registering this code's values, which a deploy may have outdated, as the latest revision. */
export function ${helper}(resource: TerraformResource): void {
  // The first revision of a new environment has to come from here.
  if (resource.node.tryGetContext("${isNewContext}")) return;
  const { ignoreChanges = [], postcondition = [] } = resource.lifecycle ?? {};
  const alreadyExists = {
    // These are null only where a plan would create the resource.
    condition: "\${${exists}}",
    errorMessage:
      "This would register a revision that may be outdated. If a deploy has deregistered the one that Terraform " +
      'knew, run "terraform state rm" on this address and import again. ' +
      "To register it, remove the call to ${helper}.",
  };
  resource.lifecycle = {
    ...resource.lifecycle,
    ignoreChanges: ignoreChanges === "all" ? "all" : [...ignoreChanges, ...revisionArguments],
    postcondition: [...postcondition, alreadyExists],
  };
}
`;
}

function movesFile({ core }: Framework): string {
  return `import { TerraformElement, type TerraformResource } from "${core}";

class Moves extends TerraformElement {
  constructor(
    resource: TerraformResource,
    private readonly addresses: string[],
  ) {
    super(resource, "moves");
  }

  override toTerraform() {
    return { moved: this.addresses.slice(1).map((to, n) => ({ from: this.addresses[n], to })) };
  }
}

/** Moves a resource from any of its earlier addresses, which are given oldest first. */
export function movedThrough(resource: TerraformResource, ...earlier: string[]): void {
  new Moves(resource, [...earlier, \`\${resource.terraformResourceType}.\${resource.friendlyUniqueId}\`]);
}
`;
}

/** The text of `onceAdopted`. `guard` is the statements that stop it if the resource still has an import block. */
export function onceAdoptedFunction(guard: string): string {
  return `/** Applies settings once the resource's import block is gone. With them, the first plan would do more than import. */
export function onceAdopted<Resource extends TerraformResource>(resource: Resource, settings: Partial<Resource>): void {
  const isSetting = (path: string) => path.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) in settings;
  Aspects.of(resource).add({
    visit() {
${guard}
      Object.assign(resource, settings);
      const ignored = resource.lifecycle?.ignoreChanges;
      if (!Array.isArray(ignored)) return;
      resource.lifecycle = { ...resource.lifecycle, ignoreChanges: ignored.filter((path) => !isSetting(path)) };
    },
  });
}`;
}

function onceAdoptedFile({ core }: Framework): string {
  const guard = `      const address = \`\${resource.terraformResourceType}.\${resource.friendlyUniqueId}\`;
      if (importedIn(TerraformStack.of(resource)).has(address)) return;`;
  return `import { Aspects, TerraformStack, type TerraformResource } from "${core}";

${onceAdoptedFunction(guard)}

interface Import {
  to: string;
}

const imported = new WeakMap<TerraformStack, Set<string>>();

function importedIn(stack: TerraformStack): Set<string> {
  const addresses = imported.get(stack) ?? new Set<string>(stack.toTerraform().import?.map(({ to }: Import) => to));
  imported.set(stack, addresses);
  return addresses;
}
`;
}
