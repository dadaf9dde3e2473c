import {
  ListTagsForResourceCommand,
  paginateDescribeDBClusterParameterGroups,
  paginateDescribeDBClusters,
  paginateDescribeDBInstances,
  paginateDescribeDBSubnetGroups,
  RDSClient,
} from "@aws-sdk/client-rds";
import { listAll, shared, tagMap, type Aws } from "../kit";

/** The RDS API's listings. They hold DocumentDB's and Neptune's objects too. */

export const allDbInstances = shared((aws) =>
  listAll(aws.client(RDSClient), paginateDescribeDBInstances, { MaxRecords: 100 }, (page) => page.DBInstances),
);

export const allDbClusters = shared((aws) =>
  listAll(aws.client(RDSClient), paginateDescribeDBClusters, { MaxRecords: 100 }, (page) => page.DBClusters),
);

/** A subnet group has no engine: the three services share them, and each is imported as an `aws_db_subnet_group`. */
export const allDbSubnetGroups = shared((aws) =>
  listAll(aws.client(RDSClient), paginateDescribeDBSubnetGroups, { MaxRecords: 100 }, (page) => page.DBSubnetGroups),
);

export const allDbClusterParameterGroups = shared((aws) =>
  listAll(
    aws.client(RDSClient),
    paginateDescribeDBClusterParameterGroups,
    { MaxRecords: 100 },
    (page) => page.DBClusterParameterGroups,
  ),
);

export async function rdsTags(aws: Aws, arn: string | undefined): Promise<Record<string, string>> {
  return tagMap((await aws.client(RDSClient).send(new ListTagsForResourceCommand({ ResourceName: arn }))).TagList);
}

/** Takes an engine or a parameter group family. */
export function isDocumentDb(engine: string | undefined): boolean {
  return engine?.startsWith("docdb") ?? false;
}

/** Takes an engine or a parameter group family. */
export function isNeptune(engine: string | undefined): boolean {
  return engine?.startsWith("neptune") ?? false;
}

/** DocumentDB and Neptune have types of their own, which list their objects. RDS's types leave those out. */
export function isOtherEngine(engine: string | undefined): boolean {
  return isDocumentDb(engine) || isNeptune(engine);
}
