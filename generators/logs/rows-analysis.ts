import { askedIf, beingDeleted, defineListed, defineUnlisted, unsupported, type Condition } from "../kit";
import { logGroup } from "./log-group";

const logs = { service: "logs", api: "logs" };

export const accountPolicy = defineListed({
  type: "aws_cloudwatch_log_account_policy",
  ...logs,
  operation: "DescribeAccountPolicies",
  input: [
    "DATA_PROTECTION_POLICY",
    "SUBSCRIPTION_FILTER_POLICY",
    "FIELD_INDEX_POLICY",
    "TRANSFORMER_POLICY",
    "METRIC_EXTRACTION_POLICY",
  ].map((policyType) => ({ policyType })),
  items: "accountPolicies",
  id: "{policyName}:{policyType}",
  name: "{policyName}",
  cloudFormation: { type: "AWS::Logs::AccountPolicy", otherId: true, key: "{part3}:{part2}" },
});

export const anomalyDetector = defineListed({
  type: "aws_cloudwatch_log_anomaly_detector",
  ...logs,
  operation: "ListLogAnomalyDetectors",
  items: "anomalyDetectors",
  id: "{anomalyDetectorArn}",
  name: "{detectorName ?? logGroupArnList|last}",
  exposes: { arn: "{anomalyDetectorArn}" },
  rules: [{ when: { field: "anomalyDetectorStatus", equals: "DELETED" }, verdict: beingDeleted("its status says so") }],
});

export const queryDefinition = defineListed({
  type: "aws_cloudwatch_query_definition",
  ...logs,
  operation: "DescribeQueryDefinitions",
  items: "queryDefinitions",
  id: "arn:{partition}:logs:{region}:{account}:query-definition:{queryDefinitionId}",
  name: "{name}",
  rules: [
    {
      when: { field: "queryLanguage", differs: "CWLI" },
      verdict: unsupported("the provider has no argument for its query language"),
    },
  ],
});

export const dataProtectionPolicy = askedIf(
  { field: "parent.dataProtectionStatus", equals: "ACTIVATED" },
  defineListed({
    type: "aws_cloudwatch_log_data_protection_policy",
    ...logs,
    parents: [logGroup],
    parentFields: ["logGroupName"],
    operation: "GetDataProtectionPolicy",
    input: { logGroupIdentifier: "{parent.logGroupName}" },
    id: "{parent.logGroupName}",
    suffix: "data protection",
    noneOn: ["ResourceNotFoundException"],
    exists: { present: "policyDocument" },
  }),
);

/** Only a log group of the standard class can have an index or a transformer. */
const isStandard: Condition = { not: { field: "parent.logGroupClass", differs: "STANDARD" } };

export const indexPolicy = askedIf(
  isStandard,
  defineListed({
    type: "aws_cloudwatch_log_index_policy",
    ...logs,
    parents: [logGroup],
    parentFields: ["logGroupName", "arn"],
    operation: "DescribeIndexPolicies",
    input: { logGroupIdentifiers: ["{parent.arn}"] },
    items: "indexPolicies",
    id: "{parent.logGroupName}",
    suffix: "index",
    // A log group with no policy of its own is answered with the account's.
    exists: { not: { field: "source", equals: "ACCOUNT" } },
  }),
);

export const transformer = askedIf(
  isStandard,
  defineListed({
    type: "aws_cloudwatch_log_transformer",
    ...logs,
    parents: [logGroup],
    parentFields: ["arn"],
    operation: "GetTransformer",
    input: { logGroupIdentifier: "{parent.arn}" },
    id: "{parent.arn}",
    suffix: "transformer",
    noneOn: ["ResourceNotFoundException"],
    exists: { present: "transformerConfig" },
  }),
);

export const unlisted = defineUnlisted({
  aws_cloudwatch_log_stream: "Streams are a log group's data, which programs make without end.",
});
