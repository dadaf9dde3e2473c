/** How many objects of each kind a synthetic account holds. The rest, such as rules and attachments, follows from these. */
export interface Mix {
  readonly vpcs: number;
  readonly subnets: number;
  readonly routeTables: number;
  readonly securityGroups: number;
  readonly instances: number;
  readonly roles: number;
  readonly policies: number;
  readonly queues: number;
  readonly topics: number;
  readonly buckets: number;
  readonly logGroups: number;
  readonly functions: number;
  readonly zones: number;
  readonly records: number;
}

/** Every count is `bulk` times that of an ordinary account of 2,000, or `single` times if each object needs its own calls. */
function scaled(bulk: number, single: number): Mix {
  const many = (count: number): number => Math.ceil(count * bulk);
  const few = (count: number): number => Math.ceil(count * single);
  return {
    subnets: many(48),
    routeTables: many(16),
    securityGroups: many(120),
    roles: many(100),
    records: many(300),
    vpcs: few(4),
    instances: few(30),
    policies: few(40),
    queues: few(60),
    topics: few(30),
    buckets: few(40),
    logGroups: few(148),
    functions: few(60),
    zones: few(2),
  };
}

export const ordinaryMix = scaled(1, 1);

export const emptyMix = scaled(0, 0);

export const subnetMix: Mix = { ...emptyMix, vpcs: 1, subnets: 1000 };

/** What needs calls of its own is a tenth as common here, so that the benchmark ends in minutes. */
export function largeMix(resources: number): Mix {
  const single = resources / resourcesIn(ordinaryMix) / 10;
  return scaled((resources - resourcesIn(scaled(0, single))) / resourcesIn(scaled(1, 0)), single);
}

/** What an import of the whole account must hold. */
export function expectedTypes(mix: Mix): Record<string, number> {
  return {
    aws_vpc: mix.vpcs,
    aws_internet_gateway: mix.vpcs,
    aws_subnet: mix.subnets,
    aws_route_table: mix.routeTables,
    aws_route: mix.routeTables,
    aws_route_table_association: mix.routeTables && mix.subnets,
    aws_security_group: mix.securityGroups,
    aws_vpc_security_group_ingress_rule: mix.securityGroups * 3,
    aws_vpc_security_group_egress_rule: mix.securityGroups,
    aws_instance: mix.instances,
    aws_iam_role: mix.roles,
    aws_iam_role_policy: mix.roles,
    aws_iam_role_policy_attachment: mix.roles * 2,
    aws_iam_policy: mix.policies,
    aws_sqs_queue: mix.queues,
    aws_sns_topic: mix.topics,
    aws_sns_topic_subscription: mix.topics,
    aws_s3_bucket: mix.buckets,
    aws_s3_bucket_versioning: mix.buckets,
    aws_s3_bucket_server_side_encryption_configuration: mix.buckets,
    aws_s3_bucket_public_access_block: mix.buckets,
    aws_cloudwatch_log_group: mix.logGroups,
    aws_lambda_function: mix.functions,
    aws_lambda_permission: mix.functions,
    aws_route53_zone: mix.zones,
    aws_route53_record: mix.records,
  };
}

/** What `--vpc` takes of the first VPC. Objects are dealt out to the VPCs in turn. */
export function expectedInFirstVpc(mix: Mix): Record<string, number> {
  const share = (count: number): number => Math.ceil(count / mix.vpcs);
  const types = expectedTypes({
    ...emptyMix,
    vpcs: 1,
    subnets: share(mix.subnets),
    routeTables: share(mix.routeTables),
    securityGroups: share(mix.securityGroups),
    instances: share(mix.instances),
  });
  return Object.fromEntries(Object.entries(types).filter(([, count]) => count > 0));
}

export function resourcesIn(mix: Mix): number {
  return Object.values(expectedTypes(mix)).reduce((sum, count) => sum + count);
}
