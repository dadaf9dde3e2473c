import type { Candidate } from "../kit";
import { declaredKeys, recordKey } from "./declared-keys";
import { counterparts } from "./types";

/** One resource of a deployed stack. */
export interface Member {
  readonly stackName: string;
  readonly logicalId: string;
  readonly type: string;
  readonly physicalId: string;
  /** Where the physical id does not identify its objects, the keys that do. */
  readonly keys?: readonly string[] | undefined;
}

const recordId = /^[^_]+_(.+?)_(A|AAAA|CAA|CNAME|DS|HTTPS|MX|NAPTR|NS|PTR|SPF|SRV|SSHFP|SVCB|TLSA|TXT)(?:_|$)/;

/** What the ledger calls a stack. */
export function stackOwner(name: string): string {
  return `CloudFormation stack ${name}`;
}

function keysOf({ type, physicalId, keys }: Member): readonly string[] {
  return keys ?? declaredKeys[type]?.(physicalId) ?? [physicalId, physicalKeys[type]?.(physicalId) ?? []].flat();
}

const afterLast = (separator: RegExp) => (id: string) => id.split(separator).at(-1);
const afterFirst = (marker: string) => (id: string) => id.slice(id.indexOf(marker) + marker.length);
const barsTo = (separator: string) => (id: string) => id.replaceAll("|", separator);
const qualifiedFunction = (arn: string): string => afterFirst(":function:")(arn).replace(":", "/");
const lowerCase = (id: string): string => id.toLowerCase();

/** From a physical id to the form in which the object offers it, where the two differ. */
const physicalKeys: Readonly<Record<string, (physicalId: string) => string | undefined>> = {
  "AWS::ApiGateway::Method": barsTo("/"),
  "AWS::ApplicationAutoScaling::ScalableTarget": (id) => id.replace(/^(.+)\|(.+)\|(.+)$/, "$3/$1/$2"),
  "AWS::AppSync::GraphQLApi": afterLast(/\//),
  "AWS::Batch::ComputeEnvironment": afterLast(/\//),
  "AWS::CloudFront::Function": afterLast(/\//),
  "AWS::EC2::Route": barsTo("_"),
  "AWS::EC2::TransitGatewayRoute": barsTo("_"),
  "AWS::EC2::TransitGatewayRouteTableAssociation": barsTo("_"),
  "AWS::EC2::TransitGatewayRouteTablePropagation": barsTo("_"),
  "AWS::EC2::VPCCidrBlock": (id) => id.split("|")[0],
  "AWS::EC2::VPCDHCPOptionsAssociation": afterLast(/\|/),
  "AWS::EKS::Addon": barsTo(":"),
  "AWS::EKS::FargateProfile": barsTo(":"),
  "AWS::EKS::Nodegroup": (id) => id.replace("/", ":"),
  "AWS::ElastiCache::CacheCluster": lowerCase,
  "AWS::ElastiCache::ReplicationGroup": lowerCase,
  "AWS::ElastiCache::SubnetGroup": lowerCase,
  "AWS::Events::Rule": barsTo("/"),
  "AWS::IAM::GroupPolicy": (id) => id.replace(/^(.+)\|(.+)$/, "$2:$1"),
  "AWS::IAM::RolePolicy": (id) => id.replace(/^(.+)\|(.+)$/, "$2:$1"),
  "AWS::IAM::UserPolicy": (id) => id.replace(/^(.+)\|(.+)$/, "$2:$1"),
  "AWS::Lambda::Alias": qualifiedFunction,
  "AWS::Lambda::Url": qualifiedFunction,
  "AWS::RDS::DBCluster": lowerCase,
  "AWS::RDS::DBClusterParameterGroup": lowerCase,
  "AWS::RDS::DBInstance": lowerCase,
  "AWS::RDS::DBParameterGroup": lowerCase,
  "AWS::RDS::DBSubnetGroup": lowerCase,
  "AWS::WAFv2::IPSet": (id) => id.replace(/^(.+)\|(.+)\|(.+)$/, "$2/$1/$3"),
  "AWS::WAFv2::RuleGroup": (id) => id.replace(/^(.+)\|(.+)\|(.+)$/, "$2/$1/$3"),
  "AWS::WAFv2::WebACL": (id) => id.replace(/^(.+)\|(.+)\|(.+)$/, "$2/$1/$3"),
};

/** A name is unique only within its parent, so it identifies a child only if CloudFormation made it up. */
const generatedName = (separator: RegExp) => (importId: string) =>
  importId
    .split(separator)
    .at(-1)
    ?.match(/^.+-[A-Za-z0-9]{12,13}$/)?.[0];

/** The part of an import id that is the physical id, for the types where only a part is. */
const importIdParts: Readonly<Record<string, (importId: string) => string | undefined>> = {
  aws_api_gateway_authorizer: afterLast(/\//),
  aws_api_gateway_deployment: afterLast(/\//),
  aws_api_gateway_request_validator: afterLast(/\//),
  aws_api_gateway_resource: afterLast(/\//),
  aws_apigatewayv2_authorizer: afterLast(/\//),
  aws_apigatewayv2_integration: afterLast(/\//),
  aws_apigatewayv2_route: afterLast(/\//),
  aws_autoscaling_lifecycle_hook: generatedName(/\//),
  aws_autoscaling_schedule: generatedName(/\//),
  aws_budgets_budget: afterFirst(":"),
  aws_cloudtrail: afterLast(/\//),
  aws_cloudwatch_log_metric_filter: generatedName(/:/),
  aws_cloudwatch_log_subscription_filter: generatedName(/\|/),
  aws_codebuild_project: afterLast(/\//),
  aws_cognito_user_pool_client: afterLast(/\//),
  aws_ecs_capacity_provider: afterLast(/\//),
  aws_glue_catalog_database: afterFirst(":"),
  aws_kinesis_firehose_delivery_stream: afterLast(/\//),
  aws_lambda_permission: generatedName(/\//),
};

/** Finds the stack resource that an object is. An id counts only for the Terraform types of its own type. */
export function memberFinder<Found extends Member>(
  members: readonly Found[],
): (object: Candidate) => Found | undefined {
  const byKey = new Map<string, Found>();
  for (const member of members) {
    for (const type of counterparts.get(member.type) ?? []) {
      for (const key of keysOf(member)) byKey.set(`${type} ${key}`, member);
    }
  }
  return ({ type, importId, exposes }) => {
    const keys = [importId, importIdParts[type]?.(importId), exposes.id, exposes.arn, exposes.public_ip];
    const [, name, recordType] = type === "aws_route53_record" ? (recordId.exec(importId) ?? []) : [];
    if (name) keys.push(recordKey(name, recordType), recordKey(name));
    return keys.flatMap((key) => (key && byKey.get(`${type} ${key}`)) || [])[0];
  };
}
