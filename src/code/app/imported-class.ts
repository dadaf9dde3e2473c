import { wiredKey } from "../../model/app";
import { imported } from "../../model/expression";
import type { Project } from "../../model/project";
import { frameworkOf } from "../packages";

export const importedModule = "/lib/imported";
export const importedClass = imported(importedModule, "Imported");

/** lib/imported.ts: the base class of the constructs that an existing app wires into its own stacks. */
export function importedFile(project: Project): string {
  const { core, provider } = frameworkOf(project.settings, project.catalog);
  return `import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { AwsProvider } from "${provider}/lib/provider";
import {
  Aspects,
  TerraformDataSource,
  TerraformElement,
  TerraformProvider,
  TerraformResource,
  TerraformStack,
} from "${core}";
import { Construct } from "constructs";
import { homeRegion, ignoredTags } from "../constants";

export interface ImportedProps {
  /** The name of its folder under stacks/. */
  readonly name: string;
  readonly account: { readonly id: string; readonly profile?: string; readonly roleArn?: string };
  readonly region?: string;
}

/**
 * Imported resources of one account and region, for any stack of the app. They have a provider of their own, so that
 * the region and the default tags of the app's provider do not change them.
 */
export class Imported extends Construct {
  readonly account: string;
  readonly region: string;
  private readonly blocks: ImportBlocks;

  constructor(scope: Construct, id: string, { name, account, region = homeRegion }: ImportedProps) {
    super(scope, id);
    this.account = account.id;
    this.region = region;
    this.blocks = new ImportBlocks(this, name);

    const provider = new AwsProvider(this, "aws", {
      alias: \`imported-\${name}\`,
      region,
      allowedAccountIds: [account.id],
      ignoreTags: [ignoredTags],
    });
    if (account.profile) provider.profile = account.profile;
    if (account.roleArn) provider.assumeRole = [{ roleArn: account.roleArn }];
    Aspects.of(this).add({
      visit(construct) {
        if (construct === provider) signInLikeTheApp(provider);
        if (construct instanceof TerraformResource || construct instanceof TerraformDataSource) {
          construct.provider ??= provider;
        }
      },
    });

    // The resources' own ids are their addresses, with no path and no hash. The app's addresses stay as they are.
    const stack = TerraformStack.of(this);
    const logicalIdOf = stack.getLogicalId.bind(stack);
    stack.getLogicalId = (element) =>
      element instanceof TerraformResource && element.node.scopes.includes(this)
        ? element.node.id.replace(/[^\\w-]/g, "")
        : logicalIdOf(element);
    this.node.addValidation({ validate: () => [...sharedAddresses(this), ...overriddenBlocks(stack)] });
  }

  static of(construct: Construct): Imported {
    for (const scope of construct.node.scopes) if (scope instanceof Imported) return scope;
    throw new Error(\`\${construct.node.path} must be in a construct that extends Imported.\`);
  }

  hasImportBlock(resource: TerraformResource): boolean {
    return this.blocks.targets.has(addressOf(resource));
  }
}

interface Adoption {
  imports?: { to: string; id: string }[];
  removed?: string[];
}

/** The blocks of a construct's imports.ts. Terraform gets them beside any that the app has. */
class ImportBlocks extends TerraformElement {
  readonly targets: ReadonlySet<string>;
  private readonly blocks: Required<Adoption> = { imports: [], removed: [] };

  constructor(
    scope: Construct,
    private readonly name: string,
  ) {
    super(scope, "import blocks");
    // The file is found by its name, so that deleting it needs no other edit.
    const folder = join(__dirname, "..", "stacks", name);
    if (!existsSync(folder)) throw new Error(\`\${folder} is missing, so the import blocks cannot be found.\`);
    for (const file of readdirSync(folder).filter((one) => /^imports(-\\d+)?\\.ts$/.test(one))) {
      const { imports = [], removed = [] }: Adoption = createRequire(__filename)(
        \`../stacks/\${name}/\${file.slice(0, -".ts".length)}\`,
      );
      this.blocks.imports.push(...imports);
      this.blocks.removed.push(...removed);
    }
    this.targets = new Set(this.blocks.imports.map(({ to }) => to));
  }

  override toTerraform(): object {
    const { imports, removed } = this.blocks;
    return {
      ...(imports.length > 0 && { import: imports }),
      ...(removed.length > 0 && { removed: removed.map((from) => ({ from, lifecycle: { destroy: false } })) }),
    };
  }

  override toHclTerraform(): never {
    throw new Error("Imported resources can be synthesized only as JSON. HCL would lose their import blocks.");
  }

  /** Tells cdktf-reimport which stack the construct is in. */
  override toMetadata(): object {
    return { ${wiredKey}: [this.name] };
  }
}

/** The settings of the app's provider that say where it works, or that would change a resource. */
const notShared = ["alias", "region", "default_tags", "ignore_tags", "allowed_account_ids", "forbidden_account_ids"];

/** Copies the profile, role, endpoints and the like of the stack's default provider, or else of its first. */
function signInLikeTheApp(provider: AwsProvider): void {
  const providers = TerraformStack.of(provider)
    .node.findAll()
    .filter((one): one is TerraformProvider => one instanceof TerraformProvider)
    .filter(({ terraformResourceType, alias }) => terraformResourceType === "aws" && !alias?.startsWith("imported-"));
  const model = providers.find(({ alias }) => !alias) ?? providers[0];
  const hasOwnSignIn = Boolean(provider.profile ?? provider.assumeRole);
  for (const [key, value] of Object.entries<unknown>(model?.toTerraform().provider.aws[0] ?? {})) {
    const isOwn = notShared.includes(key) || (hasOwnSignIn && ["profile", "assume_role"].includes(key));
    if (value !== undefined && !isOwn) provider.addOverride(key, value);
  }
}

function addressOf({ terraformResourceType, friendlyUniqueId }: TerraformResource): string {
  return \`\${terraformResourceType}.\${friendlyUniqueId}\`;
}

/** Terraform would get two resources with one address as one, and say nothing. */
function sharedAddresses(construct: Construct): string[] {
  const paths = new Map<string, string>();
  for (const resource of TerraformStack.of(construct).node.findAll()) {
    if (!(resource instanceof TerraformResource)) continue;
    const [address, { path }] = [addressOf(resource), resource.node];
    const other = paths.get(address);
    if (other && [other, path].some((one) => one.startsWith(\`\${construct.node.path}/\`))) {
      return [
        \`\${path} and \${other} would both be \${address}. \` +
          "Put them in different stacks, or give the one that is not applied another id.",
      ];
    }
    paths.set(address, path);
  }
  return [];
}

/** CDKTF joins two lists of blocks, but drops a single block that an override adds to a list. */
function overriddenBlocks(stack: TerraformStack): string[] {
  const overrides: Record<string, unknown> = Reflect.get(stack, "rawOverrides");
  return ["import", "removed"]
    .filter((key) => overrides[key] && !Array.isArray(overrides[key]))
    .map((key) => \`The stack's override of "\${key}" would be lost. Write it as a list: addOverride("\${key}", [...]).\`);
}
`;
}
