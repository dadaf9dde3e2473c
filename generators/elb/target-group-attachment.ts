import {
  DescribeTargetHealthCommand,
  ElasticLoadBalancingV2Client,
  type TargetDescription,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbTargetGroupAttachmentConfig } from "@cdktf/provider-aws/lib/lb-target-group-attachment";
import { defineGenerator, joinId, later, ownedBy, type Draft } from "../kit";
import { targetGroup } from "./target-group";
import { TARGET_OWNER_PERMISSIONS, targetOwners } from "./target-owners";

/** AWS also names the zone of a target in the VPC. Only an address outside the VPC has to be registered with one. */
function chosenZone(target: TargetDescription | undefined): string | undefined {
  return target?.Port && target.AvailabilityZone === "all" ? "all" : undefined;
}

export const targetGroupAttachment = defineGenerator({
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
  // The provider takes the port and the zone from the id, and a config that differs from it replaces the target.
  importId: ({ TargetGroupArn, Target }) =>
    joinId(",", TargetGroupArn, Target?.Id, ...[Target?.Port, chosenZone(Target)].filter(Boolean)),
  async owner({ TargetGroupArn = "", TargetHealth }, aws) {
    if (TargetHealth?.State === "draining") return ownedBy("nobody", "it is being deregistered");
    return (await targetOwners(aws)).get(TargetGroupArn);
  },
  identify: ({ Target }) => ({ suffix: Target?.Id?.startsWith("arn:") ? "target" : Target?.Id }),
  config: ({ TargetGroupArn, Target }): Draft<LbTargetGroupAttachmentConfig, "aws_lb_target_group_attachment"> => ({
    targetGroupArn: TargetGroupArn,
    targetId: Target?.Id,
    port: Target?.Port,
    availabilityZone: chosenZone(Target),
    ...later({ quicServerId: Target?.QuicServerId }),
  }),
  links: {
    targetGroupArn: "aws_lb_target_group",
    targetId: ["aws_instance", "aws_lambda_function", "aws_lambda_alias", "aws_lb"],
  },
  terraformer: "alb",
  dropped: { reason: "the provider cannot import this type; the target stays registered" },
});
