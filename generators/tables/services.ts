import minedApis from "../apis.json";

/** Facts about AWS's APIs, keyed by the SDK's service id. */

/** By botocore's name for each API. `npm run catalog:services` writes the file. */
const apis: Readonly<Record<string, { readonly serviceId: string; readonly iamPrefix: string }>> = minedApis;
const iamPrefixes = new Map(Object.values(apis).map(({ serviceId, iamPrefix }) => [serviceId, iamPrefix]));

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
  const action = `${iamPrefixes.get(serviceId) ?? serviceId.toLowerCase().replaceAll(" ", "")}:${operation}`;
  return iamNames[action] ?? action;
}

export function apiAction(api: string, operation: string): string {
  return iamAction(apis[api]?.serviceId ?? api, operation);
}

export interface Rate {
  readonly perSecond: number;
  /** How many calls may go at once before `perSecond` applies. */
  readonly burst: number;
}

/** Per account and region, and under AWS's quotas, since production shares them. docs/faults.md has the sources. */
export interface CallLimits extends Rate {
  readonly concurrency: number;
  /** AWS counts each operation apart, so the rate is each one's and not the service's. */
  readonly eachOperation?: true;
  /** Operations with a quota of their own. */
  readonly except?: Readonly<Record<string, Rate>>;
}

const rate = (perSecond: number, burst: number): Rate => ({ perSecond, burst });

/** For a service that publishes no quota for its reads. */
const modest: CallLimits = { concurrency: 8, ...rate(15, 40) };
const generous: CallLimits = { concurrency: 16, ...rate(100, 200), eachOperation: true };
const waf: CallLimits = { concurrency: 2, ...rate(4, 5) };

const limits: Readonly<Record<string, CallLimits>> = {
  ACM: { concurrency: 4, ...rate(7, 8), eachOperation: true },
  "API Gateway": { concurrency: 4, ...rate(4, 25), except: { GetResources: rate(2, 4) } },
  ApiGatewayV2: { concurrency: 4, ...rate(3, 10) },
  CloudFormation: {
    concurrency: 4,
    ...rate(8, 10),
    except: { ListStackInstances: rate(1.6, 2), ListStackSets: rate(1.6, 2) },
  },
  CloudFront: { concurrency: 2, ...rate(4, 10) },
  CloudWatch: { concurrency: 4, ...rate(8, 9), eachOperation: true },
  "CloudWatch Logs": { concurrency: 8, ...rate(4, 5), eachOperation: true, except: { DescribeLogGroups: rate(8, 10) } },
  "Cognito Identity Provider": { concurrency: 4, ...rate(4, 5) },
  DynamoDB: {
    ...generous,
    except: {
      DescribeContinuousBackups: rate(8, 10),
      DescribeTimeToLive: rate(8, 10),
      ListTagsOfResource: rate(8, 10),
    },
  },
  EC2: { concurrency: 16, ...rate(15, 80), eachOperation: true, except: { DescribeSpotInstanceRequests: rate(8, 40) } },
  ECS: { concurrency: 8, ...rate(8, 20), eachOperation: true },
  "Elastic Load Balancing": { concurrency: 8, ...rate(8, 30) },
  "Elastic Load Balancing v2": { concurrency: 8, ...rate(8, 30) },
  EventBridge: { concurrency: 8, ...rate(40, 50) },
  IAM: { concurrency: 4, ...rate(15, 30) },
  identitystore: { concurrency: 4, ...rate(10, 10) },
  Kinesis: { concurrency: 4, ...rate(4, 5), eachOperation: true, except: { DescribeStreamSummary: rate(15, 20) } },
  KMS: generous,
  Lambda: { concurrency: 8, ...rate(12, 15), except: { GetFunction: rate(80, 100), GetPolicy: rate(12, 15) } },
  Organizations: {
    concurrency: 2,
    ...rate(4, 8),
    except: { DescribeOrganization: rate(0.8, 2), ListRoots: rate(0.8, 2) },
  },
  "Resource Groups Tagging API": { concurrency: 2, ...rate(12, 15) },
  "Route 53": { concurrency: 2, ...rate(8, 40) },
  S3: generous,
  "Secrets Manager": { concurrency: 8, ...rate(40, 50), eachOperation: true },
  SES: { concurrency: 1, ...rate(1, 1) },
  SFN: { concurrency: 4, ...rate(4, 80), eachOperation: true, except: { ListTagsForResource: rate(0.8, 80) } },
  SNS: { concurrency: 8, ...rate(24, 30), eachOperation: true, except: { ListTagsForResource: rate(8, 10) } },
  SQS: { ...generous, except: { ListQueueTags: rate(24, 30) } },
  SSM: { concurrency: 4, ...rate(10, 20), eachOperation: true, except: { DescribeParameters: rate(2, 3) } },
  "SSO Admin": { concurrency: 4, ...rate(15, 20) },
  WAF: waf,
  "WAF Regional": waf,
  WAFV2: { ...waf, except: { ListResourcesForWebACL: rate(0.8, 1) } },
};

export function callLimits(serviceId: string): CallLimits {
  return limits[serviceId] ?? modest;
}
