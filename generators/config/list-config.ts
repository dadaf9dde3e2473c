import {
  ConfigServiceClient,
  DescribeConfigurationRecordersCommand,
  DescribeDeliveryChannelsCommand,
  paginateDescribeConfigRules,
} from "@aws-sdk/client-config-service";
import { defineListing, listAll, ownedBy, type Verdict } from "../kit";
import { goneIf } from "../ownership/gone";

function ifControlTowers(name = ""): Verdict | undefined {
  const isBaseline = /^aws-controltower-BaselineConfig(Recorder|DeliveryChannel)$/.test(name);
  return isBaseline ? ownedBy("Control Tower", "its name says so") : undefined;
}

export const rule = defineListing({
  type: "aws_config_config_rule",
  service: "config",
  permissions: ["config:DescribeConfigRules"],
  list: (aws) => listAll(aws.client(ConfigServiceClient), paginateDescribeConfigRules, {}, (page) => page.ConfigRules),
  importId: ({ ConfigRuleName }) => ConfigRuleName,
  owner: ({ CreatedBy, ConfigRuleState }) =>
    CreatedBy ? ownedBy(CreatedBy, "its CreatedBy names that service") : goneIf(ConfigRuleState, "DELETING"),
  identify: ({ ConfigRuleName }) => ({ name: ConfigRuleName }),
  terraformer: "config",
  cloudFormation: "AWS::Config::ConfigRule",
});

export const recorder = defineListing({
  type: "aws_config_configuration_recorder",
  service: "config",
  permissions: ["config:DescribeConfigurationRecorders"],
  list: async (aws) =>
    (await aws.client(ConfigServiceClient).send(new DescribeConfigurationRecordersCommand({}))).ConfigurationRecorders,
  importId: ({ name }) => name,
  owner: ({ name, servicePrincipal }) =>
    servicePrincipal ? ownedBy(servicePrincipal, "it is linked to that service") : ifControlTowers(name),
  identify: ({ name }) => ({ name }),
  terraformer: "config",
  cloudFormation: "AWS::Config::ConfigurationRecorder",
});

export const deliveryChannel = defineListing({
  type: "aws_config_delivery_channel",
  service: "config",
  permissions: ["config:DescribeDeliveryChannels"],
  list: async (aws) =>
    (await aws.client(ConfigServiceClient).send(new DescribeDeliveryChannelsCommand({}))).DeliveryChannels,
  importId: ({ name }) => name,
  owner: ({ name }) => ifControlTowers(name),
  identify: ({ name }) => ({ name }),
  terraformer: "config",
  cloudFormation: "AWS::Config::DeliveryChannel",
});
