import {
  EC2Client,
  paginateDescribeLaunchTemplates,
  paginateDescribeLaunchTemplateVersions,
} from "@aws-sdk/client-ec2";
import { arn, defineGenerator, indexBy, listAll, need, orUnknown, shared } from "../kit";
import { securityGroupTypes } from "../vpc/values";
import { templateConfig } from "./launch-template-config";
import { ownedByOperator } from "./owners";

/** The provider reads the latest version, not the default one. With no template named, AWS answers for all. */
const latestVersions = shared(async (aws) =>
  indexBy(
    await listAll(
      aws.client(EC2Client),
      paginateDescribeLaunchTemplateVersions,
      { Versions: ["$Latest"], MaxResults: 200 },
      (page) => page.LaunchTemplateVersions,
    ),
    (version) => version.LaunchTemplateId,
  ),
);

export const launchTemplate = defineGenerator({
  type: "aws_launch_template",
  service: "auto_scaling",
  permissions: ["ec2:DescribeLaunchTemplates", "ec2:DescribeLaunchTemplateVersions"],
  list: (aws) =>
    listAll(
      aws.client(EC2Client),
      paginateDescribeLaunchTemplates,
      { MaxResults: 200 },
      (page) => page.LaunchTemplates,
    ),
  importId: (template) => template.LaunchTemplateId,
  owner: (template) => ownedByOperator(template.Operator),
  read: async (template, aws) => ({
    template,
    latest: need((await latestVersions(aws)).get(template.LaunchTemplateId), "latest version"),
  }),
  identify: ({ template: { LaunchTemplateId: id, LaunchTemplateName: name } }, aws) => ({
    name,
    exposes: { id, name, arn: arn(aws, "ec2", `launch-template/${id}`) },
  }),
  config: templateConfig,
  links: {
    keyName: "aws_key_pair",
    "iamInstanceProfile.arn": "aws_iam_instance_profile",
    "iamInstanceProfile.name": "aws_iam_instance_profile",
    vpcSecurityGroupIds: securityGroupTypes,
    securityGroupNames: "aws_security_group",
    "blockDeviceMappings.ebs.kmsKeyId": ["aws_kms_key", "aws_kms_alias"],
    "networkInterfaces.networkInterfaceId": "aws_network_interface",
    "networkInterfaces.securityGroups": securityGroupTypes,
    "networkInterfaces.subnetId": "aws_subnet",
    "placement.groupId": "aws_placement_group",
    "placement.groupName": "aws_placement_group",
  },
  ignore: ({ latest: { LaunchTemplateData: data } }) => ({
    credit_specification:
      data?.CreditSpecification?.CpuCredits && !/^t\d/.test(data.InstanceType ?? "")
        ? "import reads it only for a burstable instance type"
        : undefined,
  }),
  notes: ({ template: { DefaultVersionNumber, LatestVersionNumber } }) => [
    DefaultVersionNumber !== LatestVersionNumber &&
      `The code describes its latest version, ${orUnknown(LatestVersionNumber)}; its default version is ${orUnknown(DefaultVersionNumber)}.`,
  ],
});
