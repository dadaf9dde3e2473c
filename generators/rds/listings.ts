import {
  ListTagsForResourceCommand,
  paginateDescribeDBClusterParameterGroups,
  paginateDescribeDBClusters,
  paginateDescribeDBInstances,
  paginateDescribeDBSubnetGroups,
  RDSClient,
} from "@aws-sdk/client-rds";
import { listAll, shared, tagMap, unsupported, type Aws, type Verdict } from "../kit";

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

/** Rules DocumentDB's and Neptune's objects out of RDS's types. Takes an engine or a parameter group family. */
export function otherEngine(engine: string | undefined): Verdict | undefined {
  if (isDocumentDb(engine))
    return unsupported(
      "it belongs to DocumentDB, so it is imported only as an aws_docdb_ type, with --resources docdb or --id",
    );
  return engine?.startsWith("neptune")
    ? unsupported("it belongs to Neptune, whose types have no generator")
    : undefined;
}
