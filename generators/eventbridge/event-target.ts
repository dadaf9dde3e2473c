import { EventBridgeClient, ListTargetsByRuleCommand, type EcsParameters } from "@aws-sdk/client-eventbridge";
import type { CloudwatchEventTargetConfig } from "@cdktf/provider-aws/lib/cloudwatch-event-target";
import {
  checked,
  defineGenerator,
  exactJson,
  joinId,
  keep,
  listByToken,
  MOVED_BY_DEPLOYMENTS,
  tagMap,
  unsupported,
  updateWouldDrop,
  waive,
  type BlockOf,
  type Draft,
} from "../kit";
import { eventRule } from "./event-rule";

type TargetDraft = Draft<CloudwatchEventTargetConfig, "aws_cloudwatch_event_target">;

export const eventTarget = defineGenerator({
  type: "aws_cloudwatch_event_target",
  service: "cloudwatch",
  permissions: ["events:ListTargetsByRule"],
  parents: [eventRule],
  async list(aws, { Name: Rule, EventBusName }) {
    const targets = await listByToken(
      (NextToken) =>
        aws.client(EventBridgeClient).send(new ListTargetsByRuleCommand({ Rule, EventBusName, Limit: 100, NextToken })),
      (page) => page.Targets,
      (page) => page.NextToken,
    );
    return targets.map((target) => ({ ...target, Rule, EventBusName }));
  },
  importId: ({ EventBusName, Rule, Id }) => joinId("/", EventBusName ?? "default", Rule, Id),
  owner: (target) =>
    target.RedshiftDataParameters?.Sqls?.length
      ? unsupported("the provider has no argument for a batch of Redshift statements")
      : updateWouldDrop({ "task reference id": target.EcsParameters?.ReferenceId }),
  // The console and Terraform make up long ids, so the destination names those better.
  identify: ({ Id, Arn }) => ({ suffix: Id && /^\D+$/.test(Id) ? Id : Arn?.split(/[:/]/).slice(5).join(" ") }),
  config: (target): TargetDraft => ({
    eventBusName: target.EventBusName,
    rule: target.Rule,
    targetId: target.Id,
    arn: target.Arn,
    roleArn: target.RoleArn,
    input: exactJson(target.Input),
    inputPath: target.InputPath,
    inputTransformer: target.InputTransformer && {
      inputPaths: target.InputTransformer.InputPathsMap,
      inputTemplate: target.InputTransformer.InputTemplate,
    },
    deadLetterConfig: { arn: target.DeadLetterConfig?.Arn },
    retryPolicy: {
      maximumEventAgeInSeconds: target.RetryPolicy?.MaximumEventAgeInSeconds,
      maximumRetryAttempts: keep(target.RetryPolicy?.MaximumRetryAttempts),
    },
    appsyncTarget: { graphqlOperation: target.AppSyncParameters?.GraphQLOperation },
    batchTarget: target.BatchParameters && {
      jobDefinition: target.BatchParameters.JobDefinition,
      jobName: target.BatchParameters.JobName,
      arraySize: target.BatchParameters.ArrayProperties?.Size || undefined,
      jobAttempts: target.BatchParameters.RetryStrategy?.Attempts || undefined,
    },
    ecsTarget: target.EcsParameters && ecsTarget(target.EcsParameters),
    // The console saves empty HTTP parameters, which the provider reads as an empty block.
    httpTarget: keep(
      target.HttpParameters && {
        headerParameters: target.HttpParameters.HeaderParameters,
        pathParameterValues: target.HttpParameters.PathParameterValues,
        queryStringParameters: target.HttpParameters.QueryStringParameters,
      },
    ),
    kinesisTarget: { partitionKeyPath: target.KinesisParameters?.PartitionKeyPath },
    redshiftTarget: target.RedshiftDataParameters && {
      database: target.RedshiftDataParameters.Database,
      dbUser: target.RedshiftDataParameters.DbUser,
      secretsManagerArn: target.RedshiftDataParameters.SecretManagerArn,
      sql: target.RedshiftDataParameters.Sql,
      statementName: target.RedshiftDataParameters.StatementName,
      withEvent: target.RedshiftDataParameters.WithEvent,
    },
    runCommandTargets: target.RunCommandParameters?.RunCommandTargets?.map(({ Key, Values }) => ({
      key: Key,
      values: Values,
    })),
    sagemakerPipelineTarget: keep(
      target.SageMakerPipelineParameters && {
        pipelineParameterList: target.SageMakerPipelineParameters.PipelineParameterList?.map(({ Name, Value }) => ({
          name: Name,
          value: Value,
        })),
      },
    ),
    sqsTarget: { messageGroupId: target.SqsParameters?.MessageGroupId },
    forceDestroy: waive("it only steers how Terraform deletes"),
  }),
  links: {
    eventBusName: "aws_cloudwatch_event_bus",
    rule: "aws_cloudwatch_event_rule",
    arn: [
      "aws_lambda_alias",
      "aws_lambda_function",
      "aws_sqs_queue",
      "aws_sns_topic",
      "aws_sfn_state_machine",
      "aws_kinesis_stream",
      "aws_kinesis_firehose_delivery_stream",
      "aws_cloudwatch_event_bus",
      "aws_cloudwatch_log_group",
      "aws_ecs_cluster",
      "aws_api_gateway_rest_api",
    ],
    roleArn: "aws_iam_role",
    "deadLetterConfig.arn": "aws_sqs_queue",
    "ecsTarget.taskDefinitionArn": "aws_ecs_task_definition",
    "ecsTarget.capacityProviderStrategy.capacityProvider": "aws_ecs_capacity_provider",
    "ecsTarget.networkConfiguration.subnets": "aws_subnet",
    "ecsTarget.networkConfiguration.securityGroups": ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    "redshiftTarget.secretsManagerArn": "aws_secretsmanager_secret",
  },
  ignore: ({ EcsParameters: ecs, BatchParameters: batch }) => ({
    "ecs_target[0].task_definition_arn": ifPinned(ecs?.TaskDefinitionArn),
    "batch_target[0].job_definition": ifPinned(batch?.JobDefinition),
  }),
  stateId: "{event_bus_name|last|or default}/{rule}/{target_id}",
  terraformer: "cloudwatch",
});

/** A definition that is named with its revision has to be moved on at each release. */
function ifPinned(definition: string | undefined): string | undefined {
  return /:\d+$/.test(definition ?? "") ? MOVED_BY_DEPLOYMENTS : undefined;
}

function ecsTarget(ecs: EcsParameters): BlockOf<TargetDraft["ecsTarget"]> {
  const network = ecs.NetworkConfiguration?.awsvpcConfiguration;
  return {
    taskDefinitionArn: ecs.TaskDefinitionArn,
    taskCount: ecs.TaskCount,
    launchType: checked(ecs.LaunchType),
    platformVersion: ecs.PlatformVersion,
    group: ecs.Group,
    enableEcsManagedTags: ecs.EnableECSManagedTags,
    enableExecuteCommand: ecs.EnableExecuteCommand,
    propagateTags: checked(ecs.PropagateTags),
    capacityProviderStrategy: ecs.CapacityProviderStrategy?.map(({ capacityProvider, base, weight }) => ({
      capacityProvider,
      base,
      weight,
    })),
    networkConfiguration: network && {
      subnets: network.Subnets,
      securityGroups: network.SecurityGroups,
      assignPublicIp: network.AssignPublicIp === "ENABLED",
    },
    orderedPlacementStrategy: ecs.PlacementStrategy?.map(({ type, field }) => ({ type: checked(type), field })),
    placementConstraint: ecs.PlacementConstraints?.map(({ type, expression }) => ({ type: checked(type), expression })),
    tags: tagMap(ecs.Tags),
  };
}
