import { paginateDescribeOptionGroups, RDSClient, type Option, type OptionSetting } from "@aws-sdk/client-rds";
import type { DbOptionGroupConfig } from "@cdktf/provider-aws/lib/db-option-group";
import { defineGenerator, leftToOthers, listAll, orUnknown, type Draft } from "../kit";
import { nameIsKnown, securityGroupTypes, terraformSwitch } from "./database";
import { rdsTags } from "./listings";
import { stockGroupVerdict } from "./parameters";

/** What AWS returns in place of a password. */
const MASK = "****";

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
      port: option.Port || undefined,
      version: option.OptionVersion,
      optionSettings: changedSettings(option)
        .filter(({ Value }) => Value !== MASK)
        .map(({ Name, Value }) => ({ name: Name, value: Value ?? "" })),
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
  ignore: ({ group: { Options = [] } }) => ({
    option: Options.some((option) => maskedSettings(option).length > 0)
      ? "AWS masks a setting of these options. To change them from here, add it and stop ignoring them."
      : Options.some(({ Port, OptionVersion }) => Port || OptionVersion)
        ? leftToOthers("An import reads no option's port or version, and RDS upgrades the versions")
        : undefined,
  }),
  notes: ({ group }) =>
    (group.Options ?? []).flatMap((option) =>
      maskedSettings(option).map(
        ({ Name }) =>
          `AWS masks the setting ${orUnknown(Name)} of ${orUnknown(option.OptionName)}, so the code leaves it out. A rebuild needs it.`,
      ),
    ),
  arn: { kind: "rds:og", id: "{rest}" },
  terraformer: "rds",
  cloudFormation: "AWS::RDS::OptionGroup",
});

function maskedSettings(option: Option): OptionSetting[] {
  return changedSettings(option).filter(({ Value }) => Value === MASK);
}

function changedSettings(option: Option): OptionSetting[] {
  return (option.OptionSettings ?? []).filter(({ Value = "", DefaultValue = "" }) => Value !== DefaultValue);
}
