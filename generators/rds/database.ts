import type { DBCluster, DBInstance } from "@aws-sdk/client-rds";
import { beingDeleted, leftToOthers, waive, type Aws, type Verdict } from "../kit";
import { anyKey } from "../kms/links";
import { keyToWrite } from "./customer-key";

/** What instances and clusters have in common. */

type Database = DBInstance | DBCluster;

export interface Keys {
  readonly storage: string | undefined;
  readonly insights: string | undefined;
  readonly secret: string | undefined;
}

export const NOT_READ = "An import does not read it.";

export const nameIsKnown = waive("the full name is known");
export const unreadablePassword = waive("AWS never returns the password");
export const seedData = waive("it only names the data that a new database starts with");
export const terraformSwitch = waive("it is a switch of Terraform's own");

export const securityGroupTypes = ["aws_security_group", "aws_default_security_group", "aws_vpc"];

export const databaseLinks = {
  dbSubnetGroupName: "aws_db_subnet_group",
  vpcSecurityGroupIds: securityGroupTypes,
  kmsKeyId: anyKey,
  masterUserSecretKmsKeyId: anyKey,
  performanceInsightsKmsKeyId: anyKey,
  monitoringRoleArn: "aws_iam_role",
  domainIamRoleName: "aws_iam_role",
};

export function ifDeleting(status: string | undefined): Verdict | undefined {
  return status === "deleting" ? beingDeleted("its state is deleted") : undefined;
}

export async function readKeys(aws: Aws, database: Database): Promise<Keys> {
  const [storage, insights, secret] = await Promise.all(
    [database.KmsKeyId, database.PerformanceInsightsKMSKeyId, database.MasterUserSecret?.KmsKeyId].map((keyArn) =>
      keyToWrite(aws, keyArn),
    ),
  );
  return { storage, insights, secret };
}

/** AWS's stock groups are named `default.<family>`, or `default:<engine>` for option groups. */
export function isStockGroup(name: string | undefined): boolean {
  return /^default[.:]/.test(name ?? "");
}

/** Leaves out a value that AWS fills in by itself. */
export function unlessStock<Value>(value: Value | undefined, stock: NoInfer<Value>): Value | undefined {
  return value === stock ? undefined : value;
}

export function monitoring(
  database: Database,
  keys: Keys,
): {
  monitoringInterval: number | undefined;
  monitoringRoleArn: string | undefined;
  performanceInsightsEnabled: true | undefined;
  performanceInsightsKmsKeyId: string | undefined;
  performanceInsightsRetentionPeriod: number | undefined;
} {
  const insights = database.PerformanceInsightsEnabled || undefined;
  return {
    monitoringInterval: database.MonitoringInterval || undefined,
    monitoringRoleArn: database.MonitoringRoleArn,
    performanceInsightsEnabled: insights,
    performanceInsightsKmsKeyId: insights && keys.insights,
    performanceInsightsRetentionPeriod: insights && unlessStock(database.PerformanceInsightsRetentionPeriod, 7),
  };
}

/** The certificate authorities that are named for a year have expired. The current ones last for decades. */
export function ifRetiredAuthority(authority: string | undefined): string | undefined {
  return /^rds-ca-\d{4}/.test(authority ?? "") ? leftToOthers("RDS replaces this expired authority") : undefined;
}

export function managedPasswordIgnores(database: Database, keys: Keys): Record<string, string | undefined> {
  return {
    manage_master_user_password: database.MasterUserSecret && NOT_READ,
    master_user_secret_kms_key_id: keys.secret && NOT_READ,
  };
}

export function databaseNotes(database: Database, isReplica: boolean): (string | false | undefined)[] {
  return [
    !isReplica &&
      !database.MasterUserSecret &&
      "AWS never returns the master password. The code leaves it as it is; a rebuild needs one.",
  ];
}
