/** Facts about AWS's APIs, keyed by the SDK's service id. */

/** IAM prefixes that are not the service id in lower case without its spaces. */
const iamPrefixes: Readonly<Record<string, string>> = {
  AccessAnalyzer: "access-analyzer",
  "Application Auto Scaling": "application-autoscaling",
  "CloudHSM V2": "cloudhsm",
  "CloudWatch Logs": "logs",
  "Cognito Identity": "cognito-identity",
  "Cognito Identity Provider": "cognito-idp",
  "Config Service": "config",
  "ECR PUBLIC": "ecr-public",
  EFS: "elasticfilesystem",
  "Elastic Load Balancing v2": "elasticloadbalancing",
  "Elasticsearch Service": "es",
  EMR: "elasticmapreduce",
  EventBridge: "events",
  "Resource Groups": "resource-groups",
  "Resource Groups Tagging API": "tag",
  SFN: "states",
  "SSO Admin": "sso",
  "WAF Regional": "waf-regional",
};

/** Operations whose IAM action has another name. */
const iamNames: Readonly<Record<string, string>> = {
  "s3:ListBuckets": "s3:ListAllMyBuckets",
  "s3:HeadBucket": "s3:ListBucket",
  "s3:GetBucketAccelerateConfiguration": "s3:GetAccelerateConfiguration",
  "s3:GetBucketCors": "s3:GetBucketCORS",
  "s3:GetBucketEncryption": "s3:GetEncryptionConfiguration",
  "s3:GetBucketLifecycleConfiguration": "s3:GetLifecycleConfiguration",
  "s3:GetBucketNotificationConfiguration": "s3:GetBucketNotification",
  "s3:GetBucketReplication": "s3:GetReplicationConfiguration",
  "s3:GetObjectLockConfiguration": "s3:GetBucketObjectLockConfiguration",
  "s3:GetPublicAccessBlock": "s3:GetBucketPublicAccessBlock",
  "budgets:DescribeBudgets": "budgets:ViewBudget",
};

export function iamAction(serviceId: string, operation: string): string {
  if (serviceId === "API Gateway" || serviceId === "ApiGatewayV2") return "apigateway:GET";
  const action = `${iamPrefixes[serviceId] ?? serviceId.toLowerCase().replaceAll(" ", "")}:${operation}`;
  return iamNames[action] ?? action;
}

export interface CallLimits {
  readonly concurrency: number;
  readonly perSecond: number;
  /** How many calls may go at once before `perSecond` applies. */
  readonly burst: number;
}

const usualLimits: CallLimits = { concurrency: 16, perSecond: 100, burst: 200 };

/** Per account and region, and under AWS's quotas, since production shares them. */
const lowerLimits: Readonly<Record<string, CallLimits>> = {
  "API Gateway": { concurrency: 4, perSecond: 5, burst: 30 },
  ApiGatewayV2: { concurrency: 4, perSecond: 4, burst: 10 },
  CloudFormation: { concurrency: 4, perSecond: 8, burst: 10 },
  CloudFront: { concurrency: 2, perSecond: 4, burst: 10 },
  EC2: { concurrency: 16, perSecond: 15, burst: 80 },
  "Elastic Load Balancing": { concurrency: 8, perSecond: 8, burst: 30 },
  "Elastic Load Balancing v2": { concurrency: 8, perSecond: 8, burst: 30 },
  IAM: { concurrency: 4, perSecond: 15, burst: 30 },
  "Route 53": { concurrency: 2, perSecond: 4, burst: 4 },
};

export function callLimits(serviceId: string): CallLimits {
  return lowerLimits[serviceId] ?? usualLimits;
}
