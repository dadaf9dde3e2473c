import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { KMS } from "@aws-sdk/client-kms";
import { RDS } from "@aws-sdk/client-rds";
import type { Account } from "../../rig";
import { attributes, keySchema } from "../data";
import { pairs } from "../load-balancers";
import { addAlarm, tagsFor, type Environment, type Shared } from "./environments";
import type { Network } from "./network";

export type Data = Awaited<ReturnType<typeof seedData>>;

export async function seedData(account: Account, environment: Environment, shared: Shared, network: Network) {
  const { name, databaseClass } = environment;
  const [prefix, Tags, isProd] = [`shop-${name}`, pairs(tagsFor(name)), name === "prod"];
  const kms = account.client(KMS);
  const { KeyMetadata } = await kms.createKey({
    Description: "Encrypts the shop's data",
    Tags: Tags.map(({ Key, Value }) => ({ TagKey: Key, TagValue: Value })),
  });
  await kms.enableKeyRotation({ KeyId: KeyMetadata!.KeyId });
  await kms.createAlias({ AliasName: `alias/${prefix}-storage`, TargetKeyId: KeyMetadata!.KeyId });

  const { TableDescription } = await account.client(DynamoDB).createTable({
    TableName: `${prefix}-carts`,
    BillingMode: "PAY_PER_REQUEST",
    KeySchema: keySchema("customerId"),
    AttributeDefinitions: attributes("customerId"),
    SSESpecification: { Enabled: true, SSEType: "KMS", KMSMasterKeyId: KeyMetadata!.Arn },
    DeletionProtectionEnabled: isProd,
    Tags,
  });

  const rds = account.client(RDS);
  const DBSubnetGroupName = `${prefix}-database`;
  await rds.createDBSubnetGroup({
    ...{ DBSubnetGroupName, DBSubnetGroupDescription: "Private subnets", SubnetIds: network.privateSubnets, Tags },
  });
  const { DBInstance } = await rds.createDBInstance({
    ...{ DBInstanceIdentifier: prefix, Engine: "postgres", EngineVersion: "16.4", LicenseModel: "postgresql-license" },
    ...{ DBInstanceClass: databaseClass, AllocatedStorage: 50, MultiAZ: isProd, BackupRetentionPeriod: 7 },
    ...{ DBName: "shop", MasterUsername: "shop", ManageMasterUserPassword: true },
    ...{ StorageEncrypted: true, KmsKeyId: KeyMetadata!.Arn, Tags },
    ...{ DBSubnetGroupName, VpcSecurityGroupIds: [network.groups.data] },
  });
  const Dimensions = [{ Name: "DBInstanceIdentifier", Value: prefix }];
  for (const [label, MetricName, Threshold] of [
    ["cpu", "CPUUtilization", 80],
    ["connections", "DatabaseConnections", 200],
    ["queue-depth", "DiskQueueDepth", 10],
  ] as const) {
    const metric = { Namespace: "AWS/RDS", MetricName, Dimensions, Threshold };
    await addAlarm(account, environment, shared, `database-${label}`, metric);
  }
  return { table: TableDescription!, databaseHost: DBInstance!.Endpoint!.Address! };
}
