import {
  DescribeStateMachineCommand,
  ListTagsForResourceCommand,
  paginateListStateMachines,
  SFNClient,
  type DescribeStateMachineOutput,
} from "@aws-sdk/client-sfn";
import type { SfnStateMachineConfig } from "@cdktf/provider-aws/lib/sfn-state-machine";
import {
  beingDeleted,
  checked,
  defineGenerator,
  exactJson,
  listAll,
  tagMap,
  unsupported,
  waive,
  type Aws,
  type Draft,
} from "../kit";

export const stateMachine = defineGenerator({
  type: "aws_sfn_state_machine",
  service: "sfn",
  permissions: ["states:ListStateMachines", "states:DescribeStateMachine", "states:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(SFNClient), paginateListStateMachines, { maxResults: 1000 }, (page) => page.stateMachines),
  importId: (machine) => machine.stateMachineArn,
  async owner({ name, stateMachineArn }, aws) {
    if (name && !/^[\w-]+$/.test(name))
      return unsupported("the provider accepts only letters, digits, - and _ in its name");
    const { status } = await describe(aws, stateMachineArn);
    return status === "DELETING" ? beingDeleted("its state is deleting") : undefined;
  },
  async read({ stateMachineArn }, aws) {
    const [machine, { tags }] = await Promise.all([
      describe(aws, stateMachineArn),
      aws.client(SFNClient).send(new ListTagsForResourceCommand({ resourceArn: stateMachineArn })),
    ]);
    return { ...machine, tags: tagMap(tags) };
  },
  identify: ({ name, stateMachineArn }) => ({ exposes: { name, arn: stateMachineArn } }),
  config: ({
    loggingConfiguration: logging,
    encryptionConfiguration: encryption,
    ...machine
  }): Draft<SfnStateMachineConfig, "aws_sfn_state_machine"> => ({
    name: machine.name,
    namePrefix: waive("the name is written in full"),
    type: checked(machine.type),
    roleArn: machine.roleArn,
    definition: exactJson(machine.definition),
    loggingConfiguration: {
      level: logging?.level === "OFF" ? undefined : checked(logging?.level),
      includeExecutionData: logging?.includeExecutionData || undefined,
      logDestination: logging?.destinations?.[0]?.cloudWatchLogsLogGroup?.logGroupArn,
    },
    tracingConfiguration: machine.tracingConfiguration?.enabled ? { enabled: true } : undefined,
    encryptionConfiguration: encryption?.kmsKeyId
      ? {
          type: checked(encryption.type),
          kmsKeyId: encryption.kmsKeyId,
          kmsDataKeyReusePeriodSeconds: encryption.kmsDataKeyReusePeriodSeconds,
        }
      : undefined,
    publish: waive("it tells Terraform to publish a version on each change"),
    tags: machine.tags,
  }),
  links: {
    roleArn: "aws_iam_role",
    "loggingConfiguration.logDestination": "aws_cloudwatch_log_group",
    "encryptionConfiguration.kmsKeyId": ["aws_kms_key", "aws_kms_alias"],
  },
  unreadWithout: { type: "type" },
  named: { attribute: "name", key: /state_machine$/ },
  arn: { kind: "states:stateMachine", id: "{arn}" },
  terraformer: "sfn",
  cloudFormation: "AWS::StepFunctions::StateMachine",
});

function describe(aws: Aws, stateMachineArn: string | undefined): Promise<DescribeStateMachineOutput> {
  return aws.client(SFNClient).send(new DescribeStateMachineCommand({ stateMachineArn }));
}
