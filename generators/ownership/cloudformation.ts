import { memberFinder, stackOwner } from "../cloudformation/members";
import { stackPermissions, liveStacks, membersOf } from "../cloudformation/stacks";
import { ownedBy, type OwnershipRule, type Verdict } from "../kit";

const stackIdTag = "aws:cloudformation:stack-id";

function ownedByStack(name: string, evidence: string): Verdict {
  return ownedBy(stackOwner(name), evidence);
}

/** Many types never get CloudFormation's tags, and the tags outlive a stack that retained its resources. */
export const cloudFormationRule: OwnershipRule = {
  name: "CloudFormation stacks",
  permissions: stackPermissions,
  async prepare(aws) {
    const stacks = await liveStacks(aws);
    const memberFor = memberFinder((await Promise.all(stacks.map((stack) => membersOf(stack, aws)))).flat());
    const namesById = new Map(stacks.map(({ id, name }) => [id, name]));
    return (candidate) => {
      const member = memberFor(candidate);
      if (member) return ownedByStack(member.stackName, `the stack lists it as ${member.logicalId}`);
      const name = namesById.get(candidate.tags.get(stackIdTag) ?? "");
      return name === undefined ? undefined : ownedByStack(name, `it has the tag ${stackIdTag}`);
    };
  },
  fallback({ tags }) {
    const id = tags.get(stackIdTag);
    if (id === undefined) return undefined;
    return ownedByStack(id.split("/")[1] ?? id, `it has the tag ${stackIdTag}, and the stacks could not be listed`);
  },
};
