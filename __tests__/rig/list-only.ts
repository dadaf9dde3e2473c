import type { Call } from "./mend";
import type { Reply } from "./reply";

/** The signing names of the services whose types are listed through an SDK client, and that have no full generator. */
const services = new Set(
  `access-analyzer appsync batch budgets cloud9 cloudhsm cloudtrail codebuild codecommit codedeploy codepipeline
  cognito-identity cognito-idp config datapipeline devicefarm directconnect ecr-public elasticbeanstalk elasticmapreduce
  es firehose glue identitystore iot kafka medialive mediapackage mq organizations redshift securityhub servicecatalog
  ses sso swf waf waf-regional wafv2 workspaces xray`.split(/\s+/),
);

/** Such listings in the other services. */
const actions = new Set([
  "apigateway GetGatewayResponses",
  "apigateway GetVpcLinks",
  "cloudformation ListStackInstances",
  "rds DescribeDBProxies",
  "rds DescribeGlobalClusters",
  "states ListActivities",
]);

/**
 * The call only looks for objects that the provider would read. Where moto lacks it, moto has no such objects.
 * A call of a full generator or of the provider is never one of these, so that a gap there still fails its test.
 */
export function isListOnly({ headers, service, action }: Call): boolean {
  const agent = headers["user-agent"] ?? "";
  if (agent.includes("cdktf-reimport/listed")) return true;
  const isListing = services.has(service) ? /^(List|Describe|Get)/.test(action) : actions.has(`${service} ${action}`);
  return isListing && agent.includes("aws-sdk-js");
}

/** moto takes the path of a REST API that it does not know for a bucket's. */
export const motoLacks = ({ ok, bytes }: Reply, { service }: Call) =>
  !ok &&
  (/MotoCannotAnswer|Not yet implemented/.test(bytes.toString()) ||
    (service !== "s3" && bytes.includes("NoSuchBucket")));
