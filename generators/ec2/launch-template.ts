import {
  EC2Client,
  paginateDescribeLaunchTemplates,
  paginateDescribeLaunchTemplateVersions,
  type ResponseLaunchTemplateData,
} from "@aws-sdk/client-ec2";
import {
  arn,
  defineGenerator,
  indexBy,
  listAll,
  MOVED_BY_DEPLOYMENTS,
  need,
  orUnknown,
  shared,
  updateWouldDrop,
  type HasArgument,
  type Verdict,
} from "../kit";
import { securityGroupTypes } from "../vpc/values";
import { raisedMinimums } from "./instance-requirements";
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

/** The provider builds each new version from the code alone. */
function undescribedSettings(has: HasArgument, data: ResponseLaunchTemplateData = {}): Verdict | undefined {
  const { BandwidthWeighting = "default" } = data.NetworkPerformanceOptions ?? {};
  const volumes = data.BlockDeviceMappings?.map(({ Ebs }) => Ebs);
  return updateWouldDrop({
    "bandwidth weighting": !has("network_performance_options") && BandwidthWeighting !== "default",
    "secondary interfaces": data.SecondaryInterfaces?.some(
      (one) => !has("secondary_interfaces") || one.Ipv6Addresses?.length || one.Ipv6AddressCount || one.VlanMode,
    ),
    "ENA queue count": [...(data.NetworkInterfaces ?? []), ...(data.SecondaryInterfaces ?? [])].some(
      ({ EnaQueueCount }) => EnaQueueCount,
    ),
    "nested virtualization":
      !has("cpu_options.nested_virtualization") && data.CpuOptions?.NestedVirtualization === "enabled",
    "EBS card index": volumes?.some((ebs) => ebs?.EbsCardIndex),
    "multi-zone volumes": volumes?.some((ebs) => ebs?.MultiAvailabilityZoneConfiguration),
  });
}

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
  owner: async (template, aws, has) =>
    ownedByOperator(template.Operator) ??
    undescribedSettings(has, (await latestVersions(aws)).get(template.LaunchTemplateId)?.LaunchTemplateData),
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
  ignore: ({ template, latest: { LaunchTemplateData: data } }) => ({
    // An image pipeline adds a version for each image. An image named through a parameter needs no new version.
    ...(data?.ImageId?.startsWith("ami-") && { image_id: MOVED_BY_DEPLOYMENTS, description: MOVED_BY_DEPLOYMENTS }),
    ...raisedMinimums(data?.InstanceRequirements),
    default_version: template.DefaultVersionNumber === template.LatestVersionNumber ? undefined : MOVED_BY_DEPLOYMENTS,
    credit_specification:
      data?.CreditSpecification?.CpuCredits && !/^t\d/.test(data.InstanceType ?? "")
        ? "import reads it only for a burstable instance type"
        : undefined,
    iam_instance_profile:
      data?.IamInstanceProfile?.Arn && data.IamInstanceProfile.Name
        ? "it has both an ARN and a name, and the provider takes only one"
        : undefined,
  }),
  notes: ({ template: { DefaultVersionNumber, LatestVersionNumber } }) => [
    DefaultVersionNumber !== LatestVersionNumber &&
      `The code describes its latest version, ${orUnknown(LatestVersionNumber)}; its default version is ${orUnknown(DefaultVersionNumber)}.`,
  ],
  arn: { kind: "ec2:launch-template", id: "{rest}" },
  terraformer: "auto_scaling",
  cloudFormation: "AWS::EC2::LaunchTemplate",
});
