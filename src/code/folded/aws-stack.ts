import { globalHome } from "../../../generators/regions";
import { firstFree } from "../../model/collections";
import { imported } from "../../model/expression";
import { ignoredTags } from "../../model/ignored-tags";
import type { Account, Project, Stack } from "../../model/project";
import { globalRegion } from "../../model/resource";
import { bucketOf, stateLocation } from "../../model/state-location";
import { bind, type Statement } from "../../model/statement";
import { block, map, type Value } from "../../model/value";
import { camelCase, isUsableVariable } from "../../model/words";
import { untaggedAlias } from "../declaration";
import { isNewContext } from "../lib/adoption-helpers";
import { frameworkOf } from "../packages";
import { requiredVersion } from "../stack-file";

export const awsStackModule = "/lib/aws-stack";
export const constantsModule = "/constants";
export const awsStack = imported(awsStackModule, "AwsStack");
export const usePlainAddresses = imported(awsStackModule, "usePlainAddresses");

/** What each account that has a stack is called in constants.ts, by its id. */
export function accountNames({ accounts, stacks }: Project): Map<string, string> {
  const ids = [...new Set(stacks.map(({ account }) => account))];
  const names = new Map<string, string>();
  for (const id of ids) {
    const profile = camelCase(accounts.find((one) => one.id === id)?.profile ?? "");
    const wanted = ids.length === 1 ? "main" : isUsableVariable(profile) ? profile : `endingIn${id.slice(-4)}`;
    const taken = new Set(names.values());
    names.set(
      id,
      firstFree(wanted, "_", (name) => !taken.has(name)),
    );
  }
  return names;
}

/** The region that a stack's provider calls. */
export function providerRegion({ account, region }: Stack, { accounts }: Project): string {
  return region === globalRegion ? globalHome(accounts.find(({ id }) => id === account)?.partition ?? "aws") : region;
}

/** The region of the stacks that name none: that of the first stack which is in one. */
export function homeRegion(project: Project): string {
  const stack = project.stacks.find(({ region }) => region !== globalRegion) ?? project.stacks[0];
  return stack ? providerRegion(stack, project) : "";
}

/** The key of a stack's state below the bucket's prefix, if AwsStack would not choose the same. */
export function ownStateKey(stack: Stack, project: Project): string | undefined {
  const location = stateLocation(stack, project.settings);
  if (location.kind !== "s3") return undefined;
  const key = location.key.slice(bucketOf(project.settings.backend ?? "").prefix.length);
  return key === `${stack.account}-${providerRegion(stack, project)}/${stack.name}.tfstate` ? undefined : key;
}

/** The start of constants.ts: the one place that says where the stacks go. */
export function settingConstants(project: Project): Statement[] {
  const names = accountNames(project);
  const signIn = (id: string): Value => {
    const { profile, roleArn }: Partial<Account> = project.accounts.find((one) => one.id === id) ?? {};
    // With one account the environment can name the profile, which each teammate may call something else.
    return block({ id, ...(profile && project.accounts.length > 1 && { profile }), ...(roleArn && { roleArn }) });
  };
  const exported = (name: string, description: string, value: Value): Statement => ({
    ...bind(name, value),
    exported: "export",
    description,
  });
  const { keys, keyPrefixes } = ignoredTags(project.settings);
  const { backend, backendRegion: region = "" } = project.settings;
  const tags = block({ keys: [...keys], keyPrefixes: [...keyPrefixes] });
  return [
    exported("accounts", "A stack plans only in its own account.", map([...names].map(([id, n]) => [n, signIn(id)]))),
    exported("homeRegion", "The region of each stack that names no other.", homeRegion(project)),
    ...(backend
      ? [exported("stateBucket", "Where the states are kept.", block({ ...bucketOf(backend), region }))]
      : []),
    exported("ignoredTags", "Others put these tags on your resources and depend on them.", tags),
  ];
}

/** lib/aws-stack.ts: the base class of every stack, which sets up the provider and the backend. */
export function awsStackFile(project: Project): string {
  const { settings, catalog } = project;
  const { core, provider, pinsProvider } = frameworkOf(settings, catalog);
  const retired = project.stacks.flatMap((stack) => stack.retired);
  const backend = `

    const key = stateBucket.prefix + (props.stateKey ?? \`\${account.id}-\${region}/\${id}.tfstate\`);
    new S3Backend(this, { bucket: stateBucket.name, key, region: stateBucket.region, encrypt: true });
    this.addOverride("terraform.backend.s3.use_lockfile", true);`;
  const stateKey = `
  /** Where its state is, below the bucket's prefix. By default that is ACCOUNT-REGION/NAME.tfstate. */
  readonly stateKey?: string;`;
  const pin = `
    this.addOverride("terraform.required_providers.aws.version", "${catalog.providerVersion}");`;
  return `import { AwsProvider } from "${provider}/lib/provider";
import { ${settings.backend ? "S3Backend, " : ""}TerraformElement, TerraformStack } from "${core}";
import type { Construct, Node } from "constructs";
import { homeRegion, ignoredTags${settings.backend ? ", stateBucket" : ""} } from "../constants";

export interface AwsStackProps {
  readonly account: { readonly id: string; readonly profile?: string; readonly roleArn?: string };
  readonly region?: string;
  /** The provider adds these to every resource. */
  readonly defaultTags?: Record<string, string>;
  /** Adds the provider "aws.${untaggedAlias}", for the resources that are not to get the default tags. */
  readonly hasUntagged?: boolean;
  /** Set it for the first apply of a stack whose resources do not exist yet, and remove it afterwards. */
  readonly isNew?: boolean;${settings.backend ? stateKey : ""}
}

/** A stack in one account and region. */
export class AwsStack extends TerraformStack {
  readonly account: string;
  readonly region: string;

  constructor(scope: Construct, id: string, { account, region = homeRegion, defaultTags, ...props }: AwsStackProps) {
    super(scope, id);
    this.node.setContext("${isNewContext}", props.isNew);
    this.account = account.id;
    this.region = region;

    const provider = {
      region,
      profile: account.profile,
      assumeRole: account.roleArn ? [{ roleArn: account.roleArn }] : undefined,
      allowedAccountIds: [account.id],
      ignoreTags: [ignoredTags],
    };
    new AwsProvider(this, "aws", { ...provider, defaultTags: defaultTags && [{ tags: defaultTags }] });
    if (props.hasUntagged) new AwsProvider(this, "aws-${untaggedAlias}", { ...provider, alias: "${untaggedAlias}" });${settings.backend ? backend : ""}
    this.addOverride("terraform.required_version", "${requiredVersion({ retired }, project)}");${pinsProvider ? pin : ""}
  }

  static of(construct: Construct): AwsStack {
    const stack = TerraformStack.of(construct);
    if (stack instanceof AwsStack) return stack;
    throw new Error(\`\${construct.node.path} must be in an AwsStack.\`);
  }

  private readonly addresses = new Map<string, string>();

  protected allocateLogicalId(element: TerraformElement | Node): string {
    if (!(element instanceof TerraformElement)) return super.allocateLogicalId(element);
    const { id, path, scope } = element.node;
    const name = scope && plain.has(scope) ? id.replace(/[^\\w-]/g, "") : super.allocateLogicalId(element);
    // Terraform would get two resources with one address as one, and say nothing.
    const address = \`\${element.constructor.name} \${name}\`;
    const other = this.addresses.get(address) ?? path;
    if (other !== path) throw new Error(\`\${path} and \${other} would have one address. Give one of them another id.\`);
    this.addresses.set(address, path);
    return name;
  }
}

const plain = new WeakSet<Construct>();

/** Gives the construct's resources their own ids as Terraform addresses, with no path and no hash. */
export function usePlainAddresses(construct: Construct): void {
  plain.add(construct);
}
`;
}
