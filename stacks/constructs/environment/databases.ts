import { DbSubnetGroup } from "@cdktf/provider-aws/lib/db-subnet-group";
import type { Construct } from "constructs";
import { DbInstance } from "../../aws/db-instance";
import { DynamodbTable } from "../../aws/dynamodb-table";
import { onceAdopted } from "../../lib/adoption";
import { idsOf } from "../../lib/tables";
import type { EnvironmentProps } from "../environment";
import type { Network } from "./network";
import type { Security } from "./security";
import type { SecurityGroups } from "./security-groups";

export function addDatabases(
  scope: Construct,
  name: string,
  {
    cartsDeletionProtectionEnabled,
    databaseInstanceClass,
    databaseAvailabilityZone,
    databaseMultiAz,
  }: EnvironmentProps,
  security: Security,
  network: Network,
  securityGroups: SecurityGroups,
) {
  const carts = new DynamodbTable(scope, "carts", {
    name: `shop-${name}-carts`,
    billingMode: "PAY_PER_REQUEST",
    hashKey: "customerId",
    deletionProtectionEnabled: cartsDeletionProtectionEnabled,
    attribute: [{ name: "customerId", type: "S" }],
    serverSideEncryption: { enabled: true, kmsKeyArn: security.storageKey.arn },
    lifecycle: {
      preventDestroy: true,
      // An update deletes indexes and replicas that others add. To manage them here, stop ignoring these.
      ignoreChanges: ["attribute", "global_secondary_index", "replica"],
    },
  });

  const databaseSubnetGroup = new DbSubnetGroup(scope, "database_subnet_group", {
    name: `shop-${name}-database`,
    description: "Private subnets",
    subnetIds: idsOf(network.privateSubnets),
  });

  const database = new DbInstance(scope, "database", {
    identifier: `shop-${name}`,
    engine: "postgres",
    engineVersion: "16.4",
    instanceClass: databaseInstanceClass,
    dbName: "shop",
    username: "shop",
    manageMasterUserPassword: true,
    parameterGroupName: "default.postgres16",
    allocatedStorage: 50,
    storageType: "gp2",
    storageEncrypted: true,
    kmsKeyId: security.storageKey.arn,
    availabilityZone: databaseAvailabilityZone,
    multiAz: databaseMultiAz,
    dbSubnetGroupName: databaseSubnetGroup.name,
    vpcSecurityGroupIds: [securityGroups.byName.data.id],
    port: 5432,
    caCertIdentifier: "rds-ca-default",
    backupRetentionPeriod: 7,
    backupWindow: "13:14-13:44",
    maintenanceWindow: "wed:06:38-wed:07:08",
    skipFinalSnapshot: true,
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
        "engine_version",
        // An import does not read it.
        "manage_master_user_password",
      ],
    },
  });
  onceAdopted(database, {
    skipFinalSnapshot: false,
    finalSnapshotIdentifier: `shop-${name}-final`,
    deleteAutomatedBackups: false,
  });

  return { carts, database };
}

export type Databases = ReturnType<typeof addDatabases>;
