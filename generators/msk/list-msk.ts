import { KafkaClient, paginateListClusters } from "@aws-sdk/client-kafka";
import { defineListing, listAll } from "../kit";
import { goneIf } from "../ownership/gone";

export const cluster = defineListing({
  type: "aws_msk_cluster",
  service: "msk",
  permissions: ["kafka:ListClusters"],
  // Serverless clusters are another type, and this call leaves them out.
  list: (aws) =>
    listAll(aws.client(KafkaClient), paginateListClusters, { MaxResults: 100 }, (page) => page.ClusterInfoList),
  importId: ({ ClusterArn }) => ClusterArn,
  owner: ({ State }) => goneIf(State, "DELETING"),
  identify: ({ ClusterName, ClusterArn, Tags }) => ({ name: ClusterName, tags: Tags, exposes: { arn: ClusterArn } }),
  holdsData: true,
  arn: { kind: "kafka:cluster", id: "{arn}" },
  terraformer: "msk",
  cloudFormation: "AWS::MSK::Cluster",
});
