import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.61.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.61.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.61.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "rds CreateDBInstance",
      input: {
        DBInstanceIdentifier: "ledger",
        Engine: "postgres",
        DBInstanceClass: "db.t3.micro",
        AllocatedStorage: 20,
        MasterUsername: "owner",
        MasterUserPassword: "not-a-real-one",
      },
    },
    {
      call: "rds AddRoleToDBInstance",
      input: { DBInstanceIdentifier: "ledger", RoleArn: "{{role}}", FeatureName: "s3Import" },
      type: "aws_db_instance_role_association",
      holds: { feature_name: "s3Import" },
    },
    {
      call: "rds CreateDBCluster",
      input: {
        DBClusterIdentifier: "billing",
        Engine: "aurora-postgresql",
        MasterUsername: "owner",
        MasterUserPassword: "not-a-real-one",
      },
    },
    {
      call: "rds AddRoleToDBCluster",
      input: { DBClusterIdentifier: "billing", RoleArn: "{{role}}", FeatureName: "s3Export" },
      type: "aws_rds_cluster_role_association",
      holds: { feature_name: "s3Export" },
    },
    {
      call: "rds CreateDBShardGroup",
      input: {
        DBShardGroupIdentifier: "billing-shards",
        DBClusterIdentifier: "billing",
        MaxACU: 768,
        MinACU: 16,
        ComputeRedundancy: 1,
      },
      type: "aws_rds_shard_group",
      holds: { max_acu: 768 },
    },
    {
      call: "rds CreateDBProxy",
      input: {
        DBProxyName: "pool",
        EngineFamily: "POSTGRESQL",
        RoleArn: "{{role}}",
        VpcSubnetIds: ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"],
        Auth: [
          {
            AuthScheme: "SECRETS",
            IAMAuth: "DISABLED",
            SecretArn: "arn:aws:secretsmanager:{{region}}:{{account}}:secret:pool-AbCdEf",
          },
        ],
      },
    },
    {
      call: "rds ModifyDBProxyTargetGroup",
      input: { DBProxyName: "pool", TargetGroupName: "default", ConnectionPoolConfig: { MaxConnectionsPercent: 80 } },
      type: "aws_db_proxy_default_target_group",
      holds: { connection_pool_config: { max_connections_percent: 80 } },
    },
    {
      call: "rds RegisterDBProxyTargets",
      input: { DBProxyName: "pool", DBInstanceIdentifiers: ["ledger"] },
      type: "aws_db_proxy_target",
      plans: { db_instance_identifier: "ledger" },
    },
  ],
});
