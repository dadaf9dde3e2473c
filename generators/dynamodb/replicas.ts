import type { TableDescription } from "@aws-sdk/client-dynamodb";
import { need, ownedBy, related, unsupported, type Aws, type Verdict } from "../kit";
import { customerKey } from "../rds/customer-key";
import { describeRecovery, describeTable } from "./reads";

export interface Replica {
  readonly region: string;
  readonly keyArn: string | undefined;
  readonly recovers: boolean;
  readonly deletionProtection: boolean | undefined;
}

/** Every region of a global table lists the others as its replicas. The oldest one declares them all. */
export async function replicaOwner(aws: Aws, name: string, table: TableDescription): Promise<Verdict | undefined> {
  if (table.Replicas?.some(({ ReplicaArn }) => ReplicaArn && ReplicaArn.split(":")[4] !== aws.account)) {
    return unsupported("the provider cannot describe a global table that spans accounts");
  }
  const members = await Promise.all(
    [aws.region, ...replicaRegions(table)].map(async (region) => ({
      region,
      created:
        (await related(`its replica in ${region}`, describeTable(aws, name, region))).CreationDateTime?.getTime() ?? 0,
    })),
  );
  const [oldest] = members.sort((a, b) => a.created - b.created || (a.region < b.region ? -1 : 1));
  return oldest && oldest.region !== aws.region
    ? ownedBy(`the table in ${oldest.region}`, "it is a replica of that older table, which declares it")
    : undefined;
}

export function readReplicas(aws: Aws, name: string, table: TableDescription): Promise<Replica[]> {
  return Promise.all(
    replicaRegions(table).map(async (region) => {
      const [replica, recovery] = await related(
        `its replica in ${region}`,
        Promise.all([describeTable(aws, name, region), describeRecovery(aws, name, region)]),
      );
      return {
        region,
        keyArn: await customerKey(aws, replica.SSEDescription?.KMSMasterKeyArn),
        recovers: recovery !== undefined,
        deletionProtection: replica.DeletionProtectionEnabled,
      };
    }),
  );
}

function replicaRegions(table: TableDescription): string[] {
  return (table.Replicas ?? []).map(({ RegionName }) => need(RegionName, "RegionName"));
}
