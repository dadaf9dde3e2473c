import { paginateDescribeOptionGroups, RDSClient, type Option, type OptionSetting } from "@aws-sdk/client-rds";
import type { DbOptionGroupConfig } from "@cdktf/provider-aws/lib/db-option-group";
import { defineGenerator, listAll, orUnknown, waive, type Draft } from "../kit";
import { nameIsKnown, securityGroupTypes, terraformSwitch } from "./database";
import { rdsTags } from "./listings";
import { stockGroupVerdict } from "./parameters";

const droppedOnImport = waive("import drops it, so writing it would change the option");

export const dbOptionGroup = defineGenerator({
  type: "aws_db_option_group",
  service: "rds",
  permissions: ["rds:DescribeOptionGroups", "rds:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(RDSClient), paginateDescribeOptionGroups, { MaxRecords: 100 }, (page) => page.OptionGroupsList),
  importId: (group) => group.OptionGroupName,
  owner: (group) => stockGroupVerdict(group.OptionGroupName),
  read: async (group, aws) => ({ group, tags: await rdsTags(aws, group.OptionGroupArn) }),
  identify: ({ group }) => ({ exposes: { name: group.OptionGroupName, arn: group.OptionGroupArn } }),
  config: ({ group, tags }): Draft<DbOptionGroupConfig, "aws_db_option_group"> => ({
    name: group.OptionGroupName,
    namePrefix: nameIsKnown,
    optionGroupDescription: group.OptionGroupDescription ?? "",
    engineName: group.EngineName,
    majorEngineVersion: group.MajorEngineVersion,
    option: group.Options?.map((option) => ({
      optionName: option.OptionName,
      port: droppedOnImport,
      version: droppedOnImport,
      optionSettings: changedSettings(option).map(({ Name, Value }) => ({ name: Name, value: Value ?? "" })),
      vpcSecurityGroupMemberships: option.VpcSecurityGroupMemberships?.map((group) => group.VpcSecurityGroupId),
      dbSecurityGroupMemberships: option.DBSecurityGroupMemberships?.map((group) => group.DBSecurityGroupName),
    })),
    skipDestroy: terraformSwitch,
    tags,
  }),
  links: {
    "option.vpcSecurityGroupMemberships": securityGroupTypes,
    "option.optionSettings.value": ["aws_iam_role", "aws_s3_bucket"],
  },
  notes: ({ group }) =>
    (group.Options ?? []).flatMap((option) => [
      !!option.Port &&
        `Import drops the port of ${orUnknown(option.OptionName)}. After the first apply, set it to ${option.Port}.`,
      option.OptionVersion &&
        `Import drops the version of ${orUnknown(option.OptionName)}. After the first apply, set it to ${option.OptionVersion}.`,
      changedSettings(option).some(({ Value }) => Value === "****") &&
        `AWS masks a setting of ${orUnknown(option.OptionName)} as ****. Put the real value in before you change that option.`,
    ]),
});

function changedSettings(option: Option): OptionSetting[] {
  return (option.OptionSettings ?? []).filter(({ Value = "", DefaultValue = "" }) => Value !== DefaultValue);
}
