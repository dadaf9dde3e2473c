import type { RdsClusterInstanceConfig } from "@cdktf/provider-aws/lib/rds-cluster-instance";
import { checked, defineGenerator, groupBy, ownedBy, shared, tagMap, waive, type Draft } from "../kit";
import { anyKey } from "../kms/links";
import { ifDeleting, ifRetiredAuthority, monitoring, nameIsKnown, readKeys, terraformSwitch } from "./database";
import { allDbInstances } from "./listings";
import { rdsCluster } from "./rds-cluster";

const SCALING_TAG = "application-autoscaling:resourceId";

const instancesByCluster = shared(async (aws) => groupBy(await allDbInstances(aws), (db) => db.DBClusterIdentifier));
const setOnCluster = waive("the cluster sets it");

export const rdsClusterInstance = defineGenerator({
  type: "aws_rds_cluster_instance",
  service: "rds",
  permissions: ["kms:ListAliases", "rds:DescribeDBInstances"],
  parents: [rdsCluster],
  list: async (aws, { cluster }) => (await instancesByCluster(aws)).get(cluster.DBClusterIdentifier),
  importId: (db) => db.DBInstanceIdentifier,
  owner(db) {
    if (db.Engine === "mysql" || db.Engine === "postgres") {
      return ownedBy(`RDS cluster ${db.DBClusterIdentifier}`, "a Multi-AZ cluster makes its own instances");
    }
    if (SCALING_TAG in tagMap(db.TagList)) return ownedBy("Application Auto Scaling", `tag ${SCALING_TAG}`);
    return ifDeleting(db.DBInstanceStatus);
  },
  read: async (db, aws) => ({ db, keys: await readKeys(aws, db) }),
  identify: ({ db }) => ({
    name: db.DBInstanceIdentifier,
    exposes: { identifier: db.DBInstanceIdentifier, arn: db.DBInstanceArn, endpoint: db.Endpoint?.Address },
  }),
  config: ({ db, keys }): Draft<RdsClusterInstanceConfig, "aws_rds_cluster_instance"> => ({
    identifier: db.DBInstanceIdentifier,
    identifierPrefix: nameIsKnown,
    clusterIdentifier: db.DBClusterIdentifier,
    engine: checked(db.Engine),
    engineVersion: setOnCluster,
    instanceClass: db.DBInstanceClass,
    availabilityZone: db.AvailabilityZone,
    promotionTier: db.PromotionTier,
    dbParameterGroupName: db.DBParameterGroups?.[0]?.DBParameterGroupName,
    dbSubnetGroupName: setOnCluster,
    publiclyAccessible: db.PubliclyAccessible || undefined,
    caCertIdentifier: db.CACertificateIdentifier,
    customIamInstanceProfile: db.CustomIamInstanceProfile,
    autoMinorVersionUpgrade: db.AutoMinorVersionUpgrade,
    copyTagsToSnapshot: db.CopyTagsToSnapshot || undefined,
    preferredBackupWindow: setOnCluster,
    preferredMaintenanceWindow: db.PreferredMaintenanceWindow,
    ...monitoring(db, keys),
    applyImmediately: terraformSwitch,
    forceDestroy: terraformSwitch,
    tags: tagMap(db.TagList),
  }),
  links: {
    clusterIdentifier: "aws_rds_cluster",
    dbParameterGroupName: "aws_db_parameter_group",
    customIamInstanceProfile: "aws_iam_instance_profile",
    monitoringRoleArn: "aws_iam_role",
    performanceInsightsKmsKeyId: anyKey,
  },
  ignore: ({ db }) => ({ ca_cert_identifier: ifRetiredAuthority(db.CACertificateIdentifier) }),
  alsoManagedBy: ["aws_neptune_cluster_instance"],
  cloudFormation: { type: "AWS::RDS::DBInstance", rank: 1 },
});
