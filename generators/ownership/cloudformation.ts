import { matches } from "../cloudformation/matches";
import { memberFinder, stackOwner } from "../cloudformation/members";
import { stackPermissions, liveStacks, membersOf } from "../cloudformation/stacks";
import { counterparts } from "../cloudformation/types";
import { ownedBy, type OwnershipRule, type Verdict } from "../kit";

const stackIdTag = "aws:cloudformation:stack-id";

const madeByStacks = new Set([
  ...[...counterparts.values()].flat(),
  ...[...matches.values()].flat().map(({ type }) => type),
]);

/**
 * Types that always get that tag. Their schemas in CloudFormation's registry say so, in `cloudFormationSystemTags`.
 * Types that gained tags late are left out, since their older objects have none.
 */
const alwaysTagged = new Set(
  `aws_autoscaling_group aws_customer_gateway aws_db_instance aws_db_option_group aws_db_parameter_group aws_instance
  aws_internet_gateway aws_lambda_function aws_nat_gateway aws_network_acl aws_route_table aws_s3_bucket
  aws_secretsmanager_secret aws_security_group aws_subnet aws_vpc aws_vpc_dhcp_options aws_vpc_peering_connection
  aws_vpn_connection aws_vpn_gateway`.split(/\s+/),
);

function ownedByStack(name: string, evidence: string): Verdict {
  return ownedBy(stackOwner(name), evidence);
}

/** Many types never get CloudFormation's tags, and the tags outlive a stack that retained its resources. */
export const cloudFormationRule: OwnershipRule = {
  name: "CloudFormation stacks",
  permissions: stackPermissions,
  async prepare(aws) {
    const stacks = await liveStacks(aws);
    const membersFor = memberFinder((await Promise.all(stacks.map((stack) => membersOf(stack, aws)))).flat());
    const namesById = new Map(stacks.map(({ id, name }) => [id, name]));
    return (candidate) => {
      const [member] = membersFor(candidate);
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
  mayMiss: (type) => madeByStacks.has(type) && !alwaysTagged.has(type),
};
