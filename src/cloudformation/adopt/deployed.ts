import type { Member } from "../../../generators/cloudformation/members";
import { liveStacks, membersOf, templateOf, type LiveStack } from "../../../generators/cloudformation/stacks";
import type { Aws } from "../../../generators/kit";
import { explain } from "../../aws/call";
import { ReimportError, UsageError } from "../../model/errors";
import type { Handover } from "../../model/handover";
import { readTerms } from "../template/document";
import { entry, type Term } from "../template/term";
import { withRetain } from "./retain";

/** The longest template that a request can carry. A longer one has to be in S3. */
const maxInlineBytes = 51_200;

export interface DeployedStack {
  readonly handover: Handover;
  readonly members: readonly Member[];
  /** The template's `Resources`. */
  readonly definitions?: Term | undefined;
  /** The template with every resource retained, or why there is none. */
  readonly retained: { readonly text: string } | { readonly failure: string };
}

export interface RegionStacks {
  readonly region: string;
  /** The name of every stack that is deployed there. */
  readonly live: readonly string[];
  /** The named stacks, each followed by those that it nests. */
  readonly stacks: readonly DeployedStack[];
}

/** Reads the stacks of one region that have these names or ids. */
export async function readStacks(names: readonly string[], aws: Aws): Promise<RegionStacks> {
  try {
    const live = await liveStacks(aws);
    const family = (stack: LiveStack): LiveStack[] => [
      stack,
      ...live.filter(({ parentId }) => parentId === stack.id).flatMap(family),
    ];
    const parentOf = (stack: LiveStack): LiveStack | undefined => live.find(({ id }) => id === stack.parentId);
    const named = live.filter(({ name, id }) => names.includes(name) || names.includes(id));
    const all = new Set(named.filter((stack) => !parentOf(stack)).flatMap(family));
    const nested = named.find((stack) => !all.has(stack));
    if (nested)
      throw new UsageError(
        `The stack ${nested.name} is nested in ${parentOf(nested)?.name}. Name the outermost stack instead.`,
      );
    const stacks = await Promise.all([...all].map((stack) => readStack(stack, parentOf(stack), aws)));
    return { region: aws.region, live: live.map(({ name }) => name), stacks };
  } catch (error) {
    if (error instanceof ReimportError) throw error;
    throw new ReimportError(
      "aws-unreadable",
      `Cannot read the CloudFormation stacks of ${aws.region}: ${explain(error)}.`,
    );
  }
}

async function readStack(stack: LiveStack, parent: LiveStack | undefined, aws: Aws): Promise<DeployedStack> {
  const members = await membersOf(stack, aws);
  const handover = { account: aws.account, region: aws.region, name: stack.name, parent: parent?.name, parameters: [] };
  try {
    // Only the processed template holds the resources that a transform adds, but only the original has the comments.
    const original = await templateOf(stack, aws, "Original");
    const isTransformed = entry(readTerms(original), "Transform") ?? /Fn::Transform|!Transform/.test(original);
    const source = isTransformed ? await templateOf(stack, aws, "Processed") : original;
    const root = readTerms(source);
    const definitions = entry(root, "Resources");
    const text = withRetain(
      source,
      members.map(({ logicalId }) => logicalId),
    );
    if (text === undefined)
      return {
        handover,
        members,
        definitions,
        retained: { failure: "its template does not spell out every resource" },
      };
    const parameters = entry(root, "Parameters");
    return {
      handover: {
        ...handover,
        parameters:
          parameters?.kind === "structure"
            ? [...parameters.entries.keys()].filter((name) => /^[A-Za-z\d]+$/.test(name))
            : [],
        format: text.trimStart().startsWith("{") ? "json" : "yaml",
        needsUpload: Buffer.byteLength(text) > maxInlineBytes || undefined,
      },
      members,
      definitions,
      retained: { text },
    };
  } catch (error) {
    return { handover, members, retained: { failure: explain(error) } };
  }
}
