import { CloudHSMV2Client, paginateDescribeClusters } from "@aws-sdk/client-cloudhsm-v2";
import { defineListing, listAll, tagMap } from "../kit";
import { goneIf } from "../ownership/gone";

const deleted = ["DELETE_IN_PROGRESS", "DELETED"];

export const cluster = defineListing({
  type: "aws_cloudhsm_v2_cluster",
  service: "cloudhsm",
  permissions: ["cloudhsm:DescribeClusters"],
  list: (aws) =>
    listAll(aws.client(CloudHSMV2Client), paginateDescribeClusters, { MaxResults: 25 }, (page) => page.Clusters),
  importId: ({ ClusterId }) => ClusterId,
  owner: ({ State }) => goneIf(State, ...deleted),
  identify: ({ ClusterId, VpcId, TagList }) => ({ vpcId: VpcId, tags: tagMap(TagList), exposes: { id: ClusterId } }),
  holdsData: true,
  terraformer: "cloudhsm",
});

export const hsm = defineListing({
  type: "aws_cloudhsm_v2_hsm",
  service: "cloudhsm",
  permissions: [],
  parents: [cluster],
  list: (_aws, { Hsms }) => Hsms,
  importId: ({ HsmId }) => HsmId,
  owner: ({ State }) => goneIf(State, ...deleted),
  identify: ({ AvailabilityZone }) => ({ suffix: AvailabilityZone }),
  terraformer: "cloudhsm",
});
