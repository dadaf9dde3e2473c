import {
  IoTClient,
  paginateListRoleAliases,
  paginateListThings,
  paginateListThingTypes,
  paginateListTopicRules,
} from "@aws-sdk/client-iot";
import { defineListing, listAll } from "../kit";

export const roleAlias = defineListing({
  type: "aws_iot_role_alias",
  service: "iot",
  permissions: ["iot:ListRoleAliases"],
  list: (aws) => listAll(aws.client(IoTClient), paginateListRoleAliases, { pageSize: 250 }, (page) => page.roleAliases),
  importId: (name) => name,
  identify: (name) => ({ name }),
  terraformer: "iot",
});

export const thing = defineListing({
  type: "aws_iot_thing",
  service: "iot",
  permissions: ["iot:ListThings"],
  list: (aws) => listAll(aws.client(IoTClient), paginateListThings, { maxResults: 250 }, (page) => page.things),
  importId: ({ thingName }) => thingName,
  identify: ({ thingName }) => ({ name: thingName }),
  terraformer: "iot",
  cloudFormation: "AWS::IoT::Thing",
});

export const thingType = defineListing({
  type: "aws_iot_thing_type",
  service: "iot",
  permissions: ["iot:ListThingTypes"],
  list: (aws) => listAll(aws.client(IoTClient), paginateListThingTypes, { maxResults: 250 }, (page) => page.thingTypes),
  importId: ({ thingTypeName }) => thingTypeName,
  identify: ({ thingTypeName: name }) => ({ name, exposes: { name } }),
  terraformer: "iot",
});

export const topicRule = defineListing({
  type: "aws_iot_topic_rule",
  service: "iot",
  permissions: ["iot:ListTopicRules"],
  list: (aws) => listAll(aws.client(IoTClient), paginateListTopicRules, { maxResults: 250 }, (page) => page.rules),
  importId: ({ ruleName }) => ruleName,
  identify: ({ ruleName, ruleArn }) => ({ name: ruleName, exposes: { arn: ruleArn } }),
  terraformer: "iot",
  cloudFormation: "AWS::IoT::TopicRule",
});
