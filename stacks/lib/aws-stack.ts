import { AwsProvider } from "@cdktf/provider-aws/lib/provider";
import { TerraformElement, TerraformStack } from "cdktf";
import type { Construct, Node } from "constructs";
import { homeRegion, ignoredTags } from "../constants";

export interface AwsStackProps {
  readonly account: { readonly id: string; readonly profile?: string; readonly roleArn?: string };
  readonly region?: string;
  /** The provider adds these to every resource. */
  readonly defaultTags?: Record<string, string>;
  /** Adds the provider "aws.untagged", for the resources that are not to get the default tags. */
  readonly hasUntagged?: boolean;
  /** Set it for the first apply of a stack whose resources do not exist yet, and remove it afterwards. */
  readonly isNew?: boolean;
}

/** A stack in one account and region. */
export class AwsStack extends TerraformStack {
  readonly account: string;
  readonly region: string;

  constructor(scope: Construct, id: string, { account, region = homeRegion, defaultTags, ...props }: AwsStackProps) {
    super(scope, id);
    this.node.setContext("isNew", props.isNew);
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
    if (props.hasUntagged) new AwsProvider(this, "aws-untagged", { ...provider, alias: "untagged" });
    this.addOverride("terraform.required_version", ">= 1.5");
  }

  static of(construct: Construct): AwsStack {
    const stack = TerraformStack.of(construct);
    if (stack instanceof AwsStack) return stack;
    throw new Error(`${construct.node.path} must be in an AwsStack.`);
  }

  private readonly addresses = new Map<string, string>();

  protected allocateLogicalId(element: TerraformElement | Node): string {
    if (!(element instanceof TerraformElement)) return super.allocateLogicalId(element);
    const { id, path, scope } = element.node;
    const name = scope && plain.has(scope) ? id.replace(/[^\w-]/g, "") : super.allocateLogicalId(element);
    // Terraform would get two resources with one address as one, and say nothing.
    const address = `${element.constructor.name} ${name}`;
    const other = this.addresses.get(address) ?? path;
    if (other !== path) throw new Error(`${path} and ${other} would have one address. Give one of them another id.`);
    this.addresses.set(address, path);
    return name;
  }
}

const plain = new WeakSet<Construct>();

/** Gives the construct's resources their own ids as Terraform addresses, with no path and no hash. */
export function usePlainAddresses(construct: Construct): void {
  plain.add(construct);
}
