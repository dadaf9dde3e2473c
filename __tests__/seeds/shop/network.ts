import { EC2, type ResourceType } from "@aws-sdk/client-ec2";
import type { Account } from "../../rig";
import { pairs } from "../load-balancers";
import { allowIn, named, tcp } from "../network";
import { tagsFor, type Environment } from "./environments";

export type Network = Awaited<ReturnType<typeof seedNetwork>>;

export async function seedNetwork(account: Account, { name, net }: Environment) {
  const ec2 = account.client(EC2);
  const tagged = (type: ResourceType, part = "") => named(type, `shop-${name}${part && `-${part}`}`, tagsFor(name));
  const VpcId = (await ec2.createVpc({ CidrBlock: `${net}.0.0/16`, ...tagged("vpc") })).Vpc!.VpcId!;
  await ec2.modifyVpcAttribute({ VpcId, EnableDnsHostnames: { Value: true } });

  const tier = async (part: string, first: number) => {
    const RouteTableId = (await ec2.createRouteTable({ VpcId, ...tagged("route-table", part) })).RouteTable!
      .RouteTableId;
    const subnets: string[] = [];
    for (const [n, AvailabilityZone] of ["us-east-1a", "us-east-1b", "us-east-1c"].entries()) {
      const place = { VpcId, AvailabilityZone, CidrBlock: `${net}.${first + n}.0/24` };
      const { Subnet } = await ec2.createSubnet({ ...place, ...tagged("subnet", `${part}-${AvailabilityZone}`) });
      await ec2.associateRouteTable({ RouteTableId, SubnetId: Subnet!.SubnetId });
      subnets.push(Subnet!.SubnetId!);
    }
    return { subnets, outward: { RouteTableId, DestinationCidrBlock: "0.0.0.0/0" } };
  };
  const [outer, inner] = [await tier("public", 0), await tier("private", 10)];

  const GatewayId = (await ec2.createInternetGateway(tagged("internet-gateway"))).InternetGateway!.InternetGatewayId;
  await ec2.attachInternetGateway({ VpcId, InternetGatewayId: GatewayId });
  await ec2.createRoute({ ...outer.outward, GatewayId });
  const { AllocationId } = await ec2.allocateAddress({ Domain: "vpc", ...tagged("elastic-ip", "nat-address") });
  const { NatGateway } = await ec2.createNatGateway({
    SubnetId: outer.subnets[0],
    AllocationId,
    ...tagged("natgateway"),
  });
  await ec2.createRoute({ ...inner.outward, NatGatewayId: NatGateway!.NatGatewayId });

  const Tags = pairs(tagsFor(name));
  const group = async (part: string, Description: string, ports: number[], from?: string) => {
    const GroupId = (await ec2.createSecurityGroup({ VpcId, GroupName: `shop-${name}-${part}`, Description })).GroupId!;
    const source = from ? { UserIdGroupPairs: [{ GroupId: from }] } : { IpRanges: [{ CidrIp: "0.0.0.0/0" }] };
    for (const port of ports) await allowIn(ec2, GroupId, { ...tcp(port), ...source });
    const { SecurityGroupRules } = await ec2.describeSecurityGroupRules({
      Filters: [{ Name: "group-id", Values: [GroupId] }],
    });
    await ec2.createTags({
      Resources: [GroupId, ...SecurityGroupRules!.map((rule) => rule.SecurityGroupRuleId!)],
      Tags,
    });
    return GroupId;
  };
  const entry = await group("entry", "The load balancer", [80, 443]);
  const tasks = await group("tasks", "The services", [8080], entry);
  const data = await group("data", "The database", [5432], tasks);
  return { VpcId, publicSubnets: outer.subnets, privateSubnets: inner.subnets, groups: { entry, tasks, data } };
}
