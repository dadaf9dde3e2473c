import type { Seed } from "../rig/seeds";
import type { Tree } from "../rig/tree";

const call = (name: string, as: string, input: Tree = {}, region?: string): Seed => ({ call: name, as, input, region });
const named = (ResourceType: string, Value: string, ...more: Tree[]) => ({
  TagSpecifications: [{ ResourceType, Tags: [{ Key: "Name", Value }, ...more] }],
});
const shop = { Key: "Team", Value: "shop" };
const policy = (statement: Tree) =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...statement }] });
const arn = (service: string, rest: string) => `arn:aws:${service}:{{region}}:{{account}}:${rest}`;
const login = { MasterUsername: "owner", MasterUserPassword: "not-a-real-one" };
const table = {
  BillingMode: "PAY_PER_REQUEST",
  KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
  AttributeDefinitions: [{ AttributeName: "id", AttributeType: "S" }],
};
const subnet = (as: string, CidrBlock: string, zone: string, name: string) =>
  call("ec2 CreateSubnet", as, {
    VpcId: "{{vpc.Vpc.VpcId}}",
    CidrBlock,
    AvailabilityZone: `{{region}}${zone}`,
    ...named("subnet", name),
  });
const subnets = ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"];
const group = (as: string, GroupName: string, VpcId: string) =>
  call("ec2 CreateSecurityGroup", as, { GroupName, Description: GroupName, VpcId });

/** Another team's objects, one of each type that a data source finds. None has the shop's tag. */
export const platform: Seed[] = [
  call("ec2 DescribeSubnets", "stock", { Filters: [{ Name: "availability-zone", Values: ["{{region}}a"] }] }),
  call("ec2 CreateVpc", "vpc", { CidrBlock: "10.70.0.0/16", ...named("vpc", "platform") }),
  subnet("a", "10.70.0.0/24", "a", "platform-a"),
  subnet("b", "10.70.1.0/24", "b", "platform-private"),
  subnet("c", "10.70.2.0/24", "c", "platform-private"),
  group("group", "bastion", "{{vpc.Vpc.VpcId}}"),
  group("twinGroup", "web", "{{vpc.Vpc.VpcId}}"),
  group("otherTwin", "web", "{{stock.Subnets.0.VpcId}}"),
  call("ec2 CreateManagedPrefixList", "offices", { PrefixListName: "offices", MaxEntries: 2, AddressFamily: "IPv4" }),
  call("ec2 AllocateAddress", "eip", { Domain: "vpc", ...named("elastic-ip", "egress") }),
  call("iam CreateRole", "deployer", {
    RoleName: "deployer",
    AssumeRolePolicyDocument: policy({ Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" }),
  }),
  call("iam CreatePolicy", "boundary", {
    PolicyName: "boundary",
    PolicyDocument: policy({ Action: "s3:*", Resource: "*" }),
  }),
  call("iam CreateUser", "user", { UserName: "auditor" }),
  call("iam CreateGroup", "users", { GroupName: "auditors" }),
  call("iam CreateInstanceProfile", "profile", { InstanceProfileName: "hosts" }),
  call("iam CreateOpenIDConnectProvider", "oidc", {
    Url: "https://ci.example/tokens",
    ClientIDList: ["sts"],
    ThumbprintList: ["a".repeat(40)],
  }),
  call("kms CreateKey", "key"),
  call("kms CreateAlias", "alias", { AliasName: "alias/platform", TargetKeyId: "{{key.KeyMetadata.KeyId}}" }),
  call("acm RequestCertificate", "certificate", { DomainName: "platform.example", ValidationMethod: "DNS" }),
  call("route53 CreateHostedZone", "zone", { Name: "platform.example", CallerReference: "public" }),
  call("route53 CreateHostedZone", "privateZone", {
    Name: "platform.example",
    CallerReference: "private",
    HostedZoneConfig: { PrivateZone: true, Comment: "Inside" },
    VPC: { VPCRegion: "{{region}}", VPCId: "{{vpc.Vpc.VpcId}}" },
  }),
  call("s3 CreateBucket", "bucket", { Bucket: "platform-files-{{account}}" }),
  call("sqs CreateQueue", "queue", { QueueName: "audit" }),
  call("sns CreateTopic", "topic", { Name: "pages" }),
  call("sns CreateTopic", "farTopic", { Name: "pages" }, "eu-west-1"),
  call("dynamodb CreateTable", "table", {
    TableName: "locks",
    ...table,
    StreamSpecification: { StreamEnabled: true, StreamViewType: "KEYS_ONLY" },
  }),
  call("kinesis CreateStream", "stream", { StreamName: "clicks", ShardCount: 1 }),
  call("logs CreateLogGroup", "logs", { logGroupName: "/platform/audit" }),
  call("events CreateEventBus", "bus", { Name: "company" }),
  call("ecr CreateRepository", "repository", { repositoryName: "base/node" }),
  call("ecs CreateCluster", "cluster", { clusterName: "jobs" }),
  call("elbv2 CreateLoadBalancer", "lb", { Name: "Edge", Subnets: subnets }),
  call("elbv2 CreateTargetGroup", "targets", { Name: "edge", Protocol: "HTTP", Port: 80, VpcId: "{{vpc.Vpc.VpcId}}" }),
  call("rds CreateDBSubnetGroup", "dbSubnets", {
    DBSubnetGroupName: "data",
    DBSubnetGroupDescription: "Data",
    SubnetIds: subnets,
  }),
  call("rds CreateDBInstance", "db", {
    DBInstanceIdentifier: "ledger",
    Engine: "postgres",
    DBInstanceClass: "db.t3.micro",
    AllocatedStorage: 20,
    ...login,
  }),
  call("rds CreateDBCluster", "aurora", { DBClusterIdentifier: "billing", Engine: "aurora-postgresql", ...login }),
  call("elasticache CreateReplicationGroup", "cache", {
    ReplicationGroupId: "sessions",
    ReplicationGroupDescription: "Sessions",
    Engine: "redis",
    CacheNodeType: "cache.t4g.micro",
    ClusterMode: "enabled",
    NumNodeGroups: 2,
  }),
  call("secretsmanager CreateSecret", "secret", { Name: "platform/licence", SecretString: "never-in-the-state" }),
  call("apigateway CreateRestApi", "api", { name: "accounts" }),
];

/** From each data source's attribute to a text that holds its value. */
export const lookedUp: Record<string, string> = {
  "aws_vpc.default_vpc.id": "{{stock.Subnets.0.VpcId}}",
  "aws_vpc.platform_vpc.id": "{{vpc.Vpc.VpcId}}",
  "aws_vpc.platform_vpc.arn": arn("ec2", "vpc/{{vpc.Vpc.VpcId}}"),
  "aws_subnet.default_us_east_1a_subnet.id": "{{stock.Subnets.0.SubnetId}}",
  "aws_subnet.platform_a_subnet.arn": "{{a.Subnet.SubnetArn}}",
  "aws_security_group.bastion_security_group.id": "{{group.GroupId}}",
  "aws_ec2_managed_prefix_list.offices_prefix_list.id": "{{offices.PrefixList.PrefixListId}}",
  "aws_eip.egress_eip.id": "{{eip.AllocationId}}",
  "aws_eip.egress_eip.public_ip": "{{eip.PublicIp}}",
  "aws_iam_role.deployer_role.arn": "{{deployer.Role.Arn}}",
  "aws_iam_policy.boundary_policy.arn": "{{boundary.Policy.Arn}}",
  "aws_iam_user.auditor_user.arn": "{{user.User.Arn}}",
  "aws_iam_group.auditors_group.arn": "{{users.Group.Arn}}",
  "aws_iam_instance_profile.hosts_profile.arn": "{{profile.InstanceProfile.Arn}}",
  "aws_iam_openid_connect_provider.ci_example_tokens_provider.arn": "{{oidc.OpenIDConnectProviderArn}}",
  "aws_kms_alias.platform_key.arn": arn("kms", "alias/platform"),
  "aws_kms_alias.platform_key.target_key_arn": "{{key.KeyMetadata.Arn}}",
  "aws_acm_certificate.platform_example_certificate.arn": "{{certificate.CertificateArn}}",
  "aws_s3_bucket.platform_files_bucket.arn": "arn:aws:s3:::platform-files-{{account}}",
  "aws_s3_bucket.platform_files_bucket.bucket_regional_domain_name":
    "platform-files-{{account}}.s3.{{region}}.amazonaws.com",
  "aws_sqs_queue.audit_queue.arn": arn("sqs", "audit"),
  "aws_sqs_queue.audit_queue.url": "https://sqs.{{region}}.amazonaws.com/{{account}}/audit",
  "aws_sns_topic.pages_topic.arn": "{{topic.TopicArn}}",
  "aws_sns_topic.pages_eu_west_1_topic.arn": "{{farTopic.TopicArn}}",
  "aws_dynamodb_table.locks_table.arn": "{{table.TableDescription.TableArn}}",
  "aws_dynamodb_table.locks_table.stream_arn": "{{table.TableDescription.LatestStreamArn}}",
  "aws_kinesis_stream.clicks_stream.arn": arn("kinesis", "stream/clicks"),
  "aws_cloudwatch_log_group.platform_audit_log_group.arn": arn("logs", "log-group:/platform/audit"),
  "aws_cloudwatch_event_bus.company_bus.arn": "{{bus.EventBusArn}}",
  "aws_ecr_repository.base_node_repository.repository_url": "{{repository.repository.repositoryUri}}",
  "aws_ecs_cluster.jobs_cluster.arn": "{{cluster.cluster.clusterArn}}",
  "aws_lb.edge_lb.arn": "{{lb.LoadBalancers.0.LoadBalancerArn}}",
  "aws_lb_target_group.edge_target_group.arn": "{{targets.TargetGroups.0.TargetGroupArn}}",
  "aws_db_subnet_group.data_subnet_group.arn": "{{dbSubnets.DBSubnetGroup.DBSubnetGroupArn}}",
  "aws_db_instance.ledger_database.db_instance_arn": "{{db.DBInstance.DBInstanceArn}}",
  "aws_db_instance.ledger_database.address": "{{db.DBInstance.Endpoint.Address}}",
  "aws_rds_cluster.billing_cluster.endpoint": "{{aurora.DBCluster.Endpoint}}",
  "aws_rds_cluster.billing_cluster.reader_endpoint": "{{aurora.DBCluster.ReaderEndpoint}}",
  "aws_elasticache_replication_group.sessions_cache.arn": "{{cache.ReplicationGroup.ARN}}",
  "aws_elasticache_replication_group.sessions_cache.configuration_endpoint_address":
    "{{cache.ReplicationGroup.ConfigurationEndpoint.Address}}",
  "aws_secretsmanager_secret.platform_licence_secret.arn": "{{secret.ARN}}",
  "aws_api_gateway_rest_api.accounts_api.execution_arn": arn("execute-api", "{{api.id}}"),
  "aws_route53_zone.platform_example_zone.arn": "arn:aws:route53:::{{zone.HostedZone.Id}}",
  "aws_route53_zone.platform_example_private_zone.arn": "arn:aws:route53:::{{privateZone.HostedZone.Id}}",
};

export const script = (url: string) =>
  ["#!/bin/sh", 'echo "${HOME} %{x}"', `export QUEUE_URL=${url}`, "export DB_PASSWORD=c0rrect-h0rse-b4ttery", ""].join(
    "\n",
  );

/** The shop's own resources, which name each other and the platform's. */
export const shopOwn: Seed[] = [
  call("sqs CreateQueue", "orders", { QueueName: "orders", tags: { Team: "shop" } }),
  call("sqs CreateQueue", "debug", {
    QueueName: "debug",
    tags: { Team: "shop" },
    Attributes: { KmsMasterKeyId: "{{key.KeyMetadata.KeyId}}" },
  }),
  call("ec2 CreateVolume", "volume", {
    Size: 8,
    AvailabilityZone: "{{region}}a",
    Encrypted: true,
    KmsKeyId: "{{key.KeyMetadata.Arn}}",
    ...named("volume", "data", shop),
  }),
  call("rds CreateDBInstance", "shopDb", {
    DBInstanceIdentifier: "shop",
    Engine: "postgres",
    DBInstanceClass: "db.t3.micro",
    AllocatedStorage: 20,
    ...login,
    Tags: [shop],
  }),
  call("ecs RegisterTaskDefinition", "task", {
    family: "web",
    tags: [{ key: "Team", value: "shop" }],
    containerDefinitions: [
      {
        name: "web",
        memory: 128,
        image: "{{repository.repository.repositoryUri}}:22",
        command: ["serve", "--queue", "orders"],
        environment: [
          {
            name: "DATABASE_URL",
            value: "postgres://app:Zq8vLr2xNw5k@{{shopDb.DBInstance.Endpoint.Address}}:5432/shop",
          },
          { name: "LOG_LEVEL", value: "debug" },
          { name: "QUEUE_NAME", value: "orders" },
          { name: "UPSTREAM", value: "https://{{api.id}}.execute-api.{{region}}.amazonaws.com/live" },
        ],
      },
    ],
  }),
];

/** What a test needs to know of the replies. */
export const ids = {
  task: "{{task.taskDefinition.taskDefinitionArn}}",
  volume: "{{volume.VolumeId}}",
  key: "{{key.KeyMetadata.Arn}}",
  vpc: "{{vpc.Vpc.VpcId}}",
  host: "{{lb.LoadBalancers.0.DNSName}}",
  hostZone: "{{lb.LoadBalancers.0.CanonicalHostedZoneId}}",
  twins: "{{b.Subnet.SubnetId}},{{twinGroup.GroupId}}",
};
