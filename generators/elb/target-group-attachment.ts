import { DescribeTargetHealthCommand, ElasticLoadBalancingV2Client } from "@aws-sdk/client-elastic-load-balancing-v2";
import { defineListing, joinId, ownedBy } from "../kit";
import { targetGroup } from "./target-group";
import { TARGET_OWNER_PERMISSIONS, targetOwners } from "./target-owners";

export const targetGroupAttachment = defineListing({
  type: "aws_lb_target_group_attachment",
  service: "alb",
  unimportable:
    "the provider cannot import a registered target; it stays registered, but a rebuilt group starts without it",
  permissions: ["elasticloadbalancing:DescribeTargetHealth", ...TARGET_OWNER_PERMISSIONS],
  parents: [targetGroup],
  async list(aws, { TargetGroupArn }) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const { TargetHealthDescriptions } = await client.send(new DescribeTargetHealthCommand({ TargetGroupArn }));
    return TargetHealthDescriptions?.map((target) => ({ ...target, TargetGroupArn }));
  },
  importId: ({ TargetGroupArn, Target }) =>
    joinId(",", TargetGroupArn, Target?.Id, ...(Target?.Port ? [Target.Port] : [])),
  async owner({ TargetGroupArn = "", TargetHealth }, aws) {
    if (TargetHealth?.State === "draining") return ownedBy("nobody", "it is being deregistered");
    return (await targetOwners(aws)).get(TargetGroupArn);
  },
  terraformer: "alb",
  dropped: { reason: "the provider cannot import this type; the target stays registered" },
});
