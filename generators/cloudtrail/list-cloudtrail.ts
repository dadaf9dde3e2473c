import { CloudTrailClient, DescribeTrailsCommand } from "@aws-sdk/client-cloudtrail";
import { defineListing, ownedByAnotherAccount } from "../kit";

export const trail = defineListing({
  type: "aws_cloudtrail",
  service: "cloudtrail",
  permissions: ["cloudtrail:DescribeTrails"],
  async list(aws) {
    // A trail casts a shadow into every other region, and an organization's into every member account.
    const { trailList } = await aws
      .client(CloudTrailClient)
      .send(new DescribeTrailsCommand({ includeShadowTrails: false }));
    return trailList;
  },
  importId: ({ TrailARN }) => TrailARN,
  owner: ({ TrailARN }, aws) => ownedByAnotherAccount(TrailARN?.split(":")[4], aws.account),
  identify: ({ Name, TrailARN }) => ({ name: Name, exposes: { arn: TrailARN } }),
  arn: { kind: "cloudtrail:trail", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "cloudtrail",
  cloudFormation: { type: "AWS::CloudTrail::Trail", otherId: true },
  physicalId: "{id|last}",
});
