import { type Call, child, defineMends, edit, list, type Tree } from "../mend";
import { asEc2Reply } from "./ec2-echo";

const launchOf = (call: Call, instanceId: string) => call.state("launches").get(instanceId) ?? {};
const instancesIn = (body: Tree) =>
  list(body, "reservationSet", "item").flatMap((r) => list(r, "instancesSet", "item"));
const spotRequestId = (instanceId: string) => instanceId.replace("i-", "sir-");

/** The interface that a launch creates goes with its instance. */
function mendAttachment({ attachment, networkInterfaceId }: Tree, launch: Tree) {
  const brought = launch.NetworkInterface?.some((eni) => eni.NetworkInterfaceId === networkInterfaceId);
  attachment.deleteOnTermination = attachment.deviceIndex === "0" && !brought;
}

export const instances = defineMends("ec2", {
  RunInstances: edit((body, call) => {
    for (const { instanceId } of list(body, "instancesSet", "item")) call.state("launches").set(instanceId, call.input);
  }),
  DescribeInstances: edit((body, call) => {
    for (const instance of instancesIn(body)) {
      const launch = launchOf(call, instance.instanceId);
      const { Placement, CpuOptions, EnclaveOptions, MaintenanceOptions, PrivateDnsNameOptions } = launch;
      const { availabilityZone } = child(instance, "placement");
      const lost = { Placement, CpuOptions, EnclaveOptions, MaintenanceOptions, PrivateDnsNameOptions };
      for (const [name, value] of Object.entries(asEc2Reply(lost))) {
        if (value) Object.assign(child(instance, name), value);
      }
      // The provider sends an empty zone where the subnet decides.
      if (Placement?.AvailabilityZone === "") instance.placement.availabilityZone = availabilityZone;
      if (launch.InstanceMarketOptions) instance.spotInstanceRequestId = spotRequestId(instance.instanceId);
      for (const eni of list(instance, "networkInterfaceSet", "item")) mendAttachment(eni, launch);
    }
  }),
  DescribeNetworkInterfaces: edit((body, call) => {
    for (const eni of list(body, "networkInterfaceSet", "item")) {
      if (eni.attachment?.instanceId) mendAttachment(eni, launchOf(call, eni.attachment.instanceId));
    }
  }),
  // Only the instance's side of an attachment has the right flag.
  DescribeVolumes: edit(async (body, call) => {
    const attachments = list(body, "volumeSet", "item").flatMap((volume) => list(volume, "attachmentSet", "item"));
    if (attachments.length === 0) return;
    const ids = [...new Set(attachments.map(({ instanceId }) => instanceId))];
    const reply = await call.moto(
      "DescribeInstances",
      Object.fromEntries(ids.map((id, n) => [`InstanceId.${n + 1}`, id])),
    );
    const devices = instancesIn(reply.body).flatMap((instance) => list(instance, "blockDeviceMapping", "item"));
    const flags = new Map(devices.map(({ ebs }) => [ebs.volumeId, ebs.deleteOnTermination]));
    for (const attachment of attachments) attachment.deleteOnTermination = flags.get(attachment.volumeId);
  }),
  DescribeInstanceCreditSpecifications: edit((body, call) => {
    for (const credits of list(body, "instanceCreditSpecificationSet", "item")) {
      const { CreditSpecification, InstanceType = "t2." } = launchOf(call, credits.instanceId);
      credits.cpuCredits =
        CreditSpecification?.CpuCredits ?? (InstanceType.startsWith("t2.") ? "standard" : "unlimited");
    }
  }),
  DescribeSpotInstanceRequests(call) {
    const requestId = call.params["SpotInstanceRequestId.1"];
    const [instanceId, launch] = [...call.state("launches")].find(([id]) => spotRequestId(id) === requestId) ?? [];
    if (!launch) return undefined;
    const { SpotInstanceType, InstanceInterruptionBehavior, MaxPrice } = launch.InstanceMarketOptions.SpotOptions ?? {};
    const request = {
      spotInstanceRequestId: requestId,
      instanceId,
      state: "active",
      status: { code: "fulfilled" },
      type: SpotInstanceType ?? "one-time",
      instanceInterruptionBehavior: InstanceInterruptionBehavior ?? "terminate",
      spotPrice: MaxPrice,
    };
    return call.answer({ spotInstanceRequestSet: { item: [request] } });
  },
});

export const launchTemplates = defineMends("ec2", {
  // Moto copies the template's own tags into its data.
  DescribeLaunchTemplateVersions: edit((body) => {
    for (const version of list(body, "launchTemplateVersionSet", "item")) {
      const specifications = child(version, "launchTemplateData", "tagSpecificationSet");
      specifications.item = list(specifications, "item").filter(
        ({ resourceType }) => resourceType !== "launch-template",
      );
    }
  }),
});

export const placementGroups = defineMends("ec2", {
  CreatePlacementGroup(call) {
    const { GroupName, Strategy, PartitionCount, SpreadLevel, TagSpecification } = call.input;
    const groups = call.state(`placement groups ${call.region}`);
    const group = asEc2Reply({
      GroupName,
      Strategy,
      PartitionCount,
      SpreadLevel: Strategy === "spread" ? (SpreadLevel ?? "rack") : undefined,
      State: "available",
      GroupId: `pg-${String(groups.size + 1).padStart(17, "0")}`,
      GroupArn: `arn:aws:ec2:${call.region}:${call.accountId}:placement-group/${GroupName}`,
      Tag: TagSpecification?.[0].Tag ?? [],
    });
    groups.set(GroupName, group);
    return call.answer({ placementGroup: group });
  },
  DescribePlacementGroups(call) {
    const names = call.input.GroupName;
    const all = [...call.state(`placement groups ${call.region}`).values()];
    const item = all.filter(({ groupName }) => names?.includes(groupName) ?? true);
    if (names && item.length === 0) return call.fail("InvalidPlacementGroup.Unknown");
    return call.answer({ placementGroupSet: { item } });
  },
});
