import { awsDefault, beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";
import { ec2Api, endedBy, setByOrganization, sharedBy } from "../vpc/row-parts";
import { madeByBackups } from "./backup-rules";

const ec2 = { service: "ec2_instance", ...ec2Api };

export const image = defineListed({
  type: "aws_ami",
  ...ec2,
  operation: "DescribeImages",
  input: { Owners: ["self"] },
  items: "Images",
  holdsData: true,
  id: "{ImageId}",
  name: "{Name}",
  tags: "Tags",
  exposes: { id: "{ImageId}" },
  rules: [endedBy("State"), sharedBy("OwnerId"), ...madeByBackups],
  arn: { kind: "ec2:image", id: "{rest}" },
});

export const launchPermission = defineListed({
  type: "aws_ami_launch_permission",
  ...ec2,
  parents: [image],
  operation: "DescribeImageAttribute",
  input: { ImageId: "{parent.ImageId}", Attribute: "launchPermission" },
  items: "LaunchPermissions",
  id: "{UserId ?? Group ?? OrganizationArn ?? OrganizationalUnitArn}/{parent.ImageId}",
  suffix: "{UserId ?? Group ?? OrganizationArn ?? OrganizationalUnitArn|last}",
});

export const allowedImages = defineListed({
  type: "aws_ec2_allowed_images_settings",
  ...ec2,
  operation: "GetAllowedImagesSettings",
  id: "{region}",
  name: "allowed images",
  rules: [
    setByOrganization("ManagedBy"),
    { when: { field: "State", equals: "disabled" }, verdict: awsDefault("it is off") },
  ],
});

// The provider takes this id for the region, although its page says to use "default".
export const serialConsole = defineListed({
  type: "aws_ec2_serial_console_access",
  ...ec2,
  operation: "GetSerialConsoleAccessStatus",
  id: "{region}",
  name: "serial console",
  rules: [
    setByOrganization("ManagedBy"),
    { when: { field: "SerialConsoleAccessEnabled", equals: false }, verdict: awsDefault("it is off") },
  ],
});

export const defaultCredits = defineListed({
  type: "aws_ec2_default_credit_specification",
  ...ec2,
  operation: "GetDefaultCreditSpecification",
  input: ["t2", "t3", "t3a", "t4g"].map((InstanceFamily) => ({ InstanceFamily })),
  items: "InstanceFamilyCreditSpecification",
  id: "{InstanceFamily}",
  name: "{InstanceFamily}",
  rules: [
    {
      when: {
        all: [
          { field: "InstanceFamily", equals: "t2" },
          { field: "CpuCredits", equals: "standard" },
        ],
      },
      verdict: awsDefault("T2 starts as standard"),
    },
    {
      when: {
        all: [
          { field: "InstanceFamily", differs: "t2" },
          { field: "CpuCredits", equals: "unlimited" },
        ],
      },
      verdict: awsDefault("the family starts as unlimited"),
    },
  ],
});

export const zoneGroup = defineListed({
  type: "aws_ec2_availability_zone_group",
  ...ec2,
  operation: "DescribeAvailabilityZones",
  input: { Filters: [{ Name: "opt-in-status", Values: ["opted-in"] }] },
  items: "AvailabilityZones",
  exists: { field: "OptInStatus", equals: "opted-in" },
  id: "{GroupName}",
  name: "{GroupName}",
});

export const capacityReservation = defineListed({
  type: "aws_ec2_capacity_reservation",
  ...ec2,
  operation: "DescribeCapacityReservations",
  items: "CapacityReservations",
  id: "{CapacityReservationId}",
  tags: "Tags",
  exposes: { id: "{CapacityReservationId}", arn: "{CapacityReservationArn}" },
  rules: [
    endedBy("State"),
    sharedBy("OwnerId"),
    {
      when: { present: "CapacityReservationFleetId" },
      verdict: ownedBy("a Capacity Reservation Fleet", "it names that fleet"),
    },
    {
      when: { field: "ReservationType", equals: "capacity-block" },
      verdict: unsupported("it is a Capacity Block, whose offering AWS does not return"),
    },
  ],
  arn: { kind: "ec2:capacity-reservation", id: "{rest}" },
});

export const host = defineListed({
  type: "aws_ec2_host",
  ...ec2,
  operation: "DescribeHosts",
  items: "Hosts",
  id: "{HostId}",
  tags: "Tags",
  exposes: { id: "{HostId}", arn: "arn:{partition}:ec2:{region}:{account}:dedicated-host/{HostId}" },
  rules: [
    endedBy("State"),
    sharedBy("OwnerId"),
    {
      when: { field: "MemberOfServiceLinkedResourceGroup", equals: true },
      verdict: ownedBy("License Manager", "it is in a host resource group"),
    },
  ],
  arn: { kind: "ec2:dedicated-host", id: "{rest}" },
});

export const fleet = defineListed({
  type: "aws_ec2_fleet",
  ...ec2,
  operation: "DescribeFleets",
  items: "Fleets",
  id: "{FleetId}",
  tags: "Tags",
  exposes: { id: "{FleetId}" },
  rules: [
    { when: { field: "FleetState", prefix: ["deleted", "failed"] }, verdict: beingDeleted("its state says so") },
    {
      when: { field: "Type", equals: "instant" },
      verdict: unsupported("an instant fleet is a launch that has already happened"),
    },
  ],
});

export const spotFleet = defineListed({
  type: "aws_spot_fleet_request",
  ...ec2,
  operation: "DescribeSpotFleetRequests",
  items: "SpotFleetRequestConfigs",
  id: "{SpotFleetRequestId}",
  tags: "Tags",
  exposes: { id: "{SpotFleetRequestId}" },
  unreadWhenEmpty: ["load_balancers", "target_group_arns"],
  rules: [
    endedBy("SpotFleetRequestState"),
    {
      when: { present: "SpotFleetRequestConfig.LaunchSpecifications.UserData" },
      verdict: unsupported("the provider reads only a hash of its user data"),
    },
  ],
});

export const spotDatafeed = defineListed({
  type: "aws_spot_datafeed_subscription",
  ...ec2,
  operation: "DescribeSpotDatafeedSubscription",
  items: "SpotDatafeedSubscription",
  noneOn: ["InvalidSpotDatafeed.NotFound", ...ec2Api.noneOn],
  id: "spot-datafeed-subscription",
  name: "spot",
});

export const connectEndpoint = defineListed({
  type: "aws_ec2_instance_connect_endpoint",
  ...ec2,
  operation: "DescribeInstanceConnectEndpoints",
  items: "InstanceConnectEndpoints",
  id: "{InstanceConnectEndpointId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: { id: "{InstanceConnectEndpointId}", arn: "{InstanceConnectEndpointArn}" },
  rules: [endedBy("State"), sharedBy("OwnerId")],
});

export const unlisted = defineUnlisted({
  aws_ec2_capacity_block_reservation:
    "AWS does not return the offering that it was bought from, which the provider requires.",
  aws_ec2_instance_state: "Whether an aws_instance runs is its condition, and not an object.",
  aws_ec2_tag: "Each resource holds its own tags.",
  aws_spot_instance_request: "The aws_instance that it launched holds it in instance_market_options.",
});
