import { createHash } from "node:crypto";
import { type Call, child, defineMends, edit, type Handler, list, type Tree } from "../mend";

/** Settings that moto forgets: each field of the request, with its name in the reply. */
const FORGOTTEN: Record<string, string> = {
  BacktrackWindow: "BacktrackWindow",
  DatabaseInsightsMode: "DatabaseInsightsMode",
  DBClusterInstanceClass: "DBClusterInstanceClass",
  EnableIAMDatabaseAuthentication: "IAMDatabaseAuthenticationEnabled",
  EnablePerformanceInsights: "PerformanceInsightsEnabled",
  EngineLifecycleSupport: "EngineLifecycleSupport",
  MonitoringInterval: "MonitoringInterval",
  MonitoringRoleArn: "MonitoringRoleArn",
  NetworkType: "NetworkType",
  PerformanceInsightsKMSKeyId: "PerformanceInsightsKMSKeyId",
  PerformanceInsightsRetentionPeriod: "PerformanceInsightsRetentionPeriod",
  PromotionTier: "PromotionTier",
  Timezone: "Timezone",
};

const key = (call: Call, name: unknown) => `${call.region}/${name}`;

const remember = (idField: string) =>
  edit((_body, call) => {
    const inputs = call.state(`rds ${idField}`);
    const id = key(call, call.input[idField]);
    inputs.set(id, { ...inputs.get(id), ...call.input });
  });

function restore(database: Tree, idField: string, call: Call): Tree | undefined {
  const input = call.state(`rds ${idField}`).get(key(call, database[idField]));
  for (const [asked, reported] of Object.entries(FORGOTTEN)) database[reported] = input?.[asked] ?? database[reported];
  database.MonitoringInterval ??= "0";
  database.NetworkType ??= "IPV4";
  database.EngineLifecycleSupport ??= "open-source-rds-extended-support";
  if (database.KmsKeyId === "default_kms_key_id") delete database.KmsKeyId;
  return input;
}

function mendInstance(db: Tree, call: Call) {
  const input = restore(db, "DBInstanceIdentifier", call);
  // moto gives every instance one id, by which the provider reads it.
  db.DbiResourceId = `db-${createHash("sha256").update(String(db.DBInstanceArn)).digest("hex").slice(0, 26).toUpperCase()}`;
  if (input) db.MaxAllocatedStorage = input.MaxAllocatedStorage;
  if (db.DBClusterIdentifier) db.PromotionTier ??= "1";
  if (db.ReadReplicaSourceDBInstanceIdentifier) delete db.MasterUserSecret;
  // Only a self-managed directory has an organisational unit.
  for (const domain of list(db, "DomainMemberships", "DomainMembership")) domain.OU = input?.DomainOu;
  if (db.StorageType === "gp3") {
    const isStriped = Number(db.AllocatedStorage) >= 400;
    db.Iops ??= isStriped ? "12000" : "3000";
    db.StorageThroughput ??= isStriped ? "500" : "125";
  }
}

const describeInstances: Handler = async (call, next) => {
  const byResourceId = call.params["Filters.Filter.1.Name"] === "dbi-resource-id";
  const wanted = call.params["Filters.Filter.1.Values.Value.1"];
  if (byResourceId) call.params = { Action: call.params.Action, Version: call.params.Version };
  const reply = await next();
  if (!reply.ok) return;
  const instances = list(reply.body, "DBInstances", "DBInstance");
  for (const db of instances) mendInstance(db, call);
  if (byResourceId) reply.body.DBInstances = { DBInstance: instances.filter((db) => db.DbiResourceId === wanted) };
};

function mendCluster(cluster: Tree, call: Call) {
  const input = restore(cluster, "DBClusterIdentifier", call);
  if (cluster.EngineMode !== "serverless") delete cluster.ScalingConfigurationInfo;
  else cluster.ScalingConfigurationInfo = input?.ScalingConfiguration;
  cluster.ServerlessV2ScalingConfiguration = input?.ServerlessV2ScalingConfiguration;
  if (input?.EnableLocalWriteForwarding === "true") cluster.LocalWriteForwardingStatus = "enabled";
  if (String(cluster.Engine).startsWith("aurora")) {
    Object.assign(cluster, { AllocatedStorage: "1", StorageType: input?.StorageType, Iops: undefined });
  }
}

/** moto holds only the parameters that a user set, and returns them whatever source is asked for. */
const userParameters = edit((body, call) => {
  if ((call.params.Source ?? "user") !== "user") body.Parameters = {};
  for (const parameter of list(body, "Parameters", "Parameter")) parameter.Source = "user";
});

function mendOptions(group: Tree, call: Call) {
  for (const option of list(group, "Options", "Option")) {
    const input = call.state("rds options").get(key(call, `${group.OptionGroupName}/${option.OptionName}`)) ?? {};
    const groupIds = list<string>(input, "VpcSecurityGroupMemberships", "VpcSecurityGroupId");
    Object.assign(option, {
      Port: input.Port,
      OptionVersion: input.OptionVersion,
      VpcSecurityGroupMemberships: {
        VpcSecurityGroupMembership: groupIds.map((id) => ({ VpcSecurityGroupId: id, Status: "active" })),
      },
    });
  }
}

export default defineMends(
  "rds",
  {
    CreateDBInstance: remember("DBInstanceIdentifier"),
    CreateDBInstanceReadReplica: remember("DBInstanceIdentifier"),
    ModifyDBInstance: remember("DBInstanceIdentifier"),
    CreateDBCluster: remember("DBClusterIdentifier"),
    ModifyDBCluster: remember("DBClusterIdentifier"),
    "*": edit((body, call) => {
      if (/^(Create|Modify)DBInstance/.test(call.action)) mendInstance(child(body, "DBInstance"), call);
    }),
    DescribeDBInstances: describeInstances,
    DescribeDBClusters: edit((body, call) => {
      for (const cluster of list(body, "DBClusters", "DBCluster")) mendCluster(cluster, call);
    }),
    DescribeDBParameters: userParameters,
    DescribeDBClusterParameters: userParameters,
    ModifyOptionGroup: edit((_body, call) => {
      for (const option of list(call.input, "OptionsToInclude", "OptionConfiguration")) {
        call.state("rds options").set(key(call, `${call.params.OptionGroupName}/${option.OptionName}`), option);
      }
    }),
    CreateOptionGroup: edit((_body, call) =>
      call.state(`rds option groups ${call.region}`).set(String(call.params.OptionGroupName), {}),
    ),
    // moto describes option groups only by name.
    async DescribeOptionGroups(call) {
      const { OptionGroupName } = call.params;
      const names = OptionGroupName ? [OptionGroupName] : [...call.state(`rds option groups ${call.region}`).keys()];
      const replies = await Promise.all(names.map((name) => call.moto(call.action, { OptionGroupName: name })));
      if (OptionGroupName && !replies[0]?.ok) return replies[0];
      const groups = replies.flatMap((reply) => list(reply.body, "OptionGroupsList", "OptionGroup"));
      for (const group of groups) mendOptions(group, call);
      return call.answer({ OptionGroupsList: { OptionGroup: groups } });
    },
  },
  "rds DescribeDBInstances",
);
