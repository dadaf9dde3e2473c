import { EMRClient, paginateListClusters, paginateListSecurityConfigurations } from "@aws-sdk/client-emr";
import { defineListing, listAll } from "../kit";

export const cluster = defineListing({
  type: "aws_emr_cluster",
  service: "emr",
  permissions: ["elasticmapreduce:ListClusters"],
  // Clusters that have ended stay listed for two months, and a busy account has thousands.
  list: (aws) =>
    listAll(
      aws.client(EMRClient),
      paginateListClusters,
      { ClusterStates: ["STARTING", "BOOTSTRAPPING", "RUNNING", "WAITING"] },
      (page) => page.Clusters,
    ),
  importId: ({ Id }) => Id,
  identify: ({ Name }) => ({ name: Name }),
  arn: { kind: "elasticmapreduce:cluster", id: "{rest}" },
  terraformer: "emr",
  cloudFormation: "AWS::EMR::Cluster",
});

export const securityConfiguration = defineListing({
  type: "aws_emr_security_configuration",
  service: "emr",
  permissions: ["elasticmapreduce:ListSecurityConfigurations"],
  list: (aws) =>
    listAll(aws.client(EMRClient), paginateListSecurityConfigurations, {}, (page) => page.SecurityConfigurations),
  importId: ({ Name }) => Name,
  identify: ({ Name: name }) => ({ name, exposes: { name } }),
  terraformer: "emr",
  cloudFormation: "AWS::EMR::SecurityConfiguration",
});
