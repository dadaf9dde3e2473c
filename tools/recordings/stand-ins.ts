import { hash } from "node:crypto";
import type { Call } from "../../__tests__/rig/mend";
import { isTree, type Tree } from "../../__tests__/rig/tree";
import { itemsAt, type Library } from "./library";
import { ACCOUNT, REGION } from "./placebo";
import { criteriaOf, meets } from "./question";

/** These say nothing of the account's objects, so the emulator answers them. */
export const leftToEmulator = /^(sts \w+|ec2 Describe(InstanceTypes|AvailabilityZones|Regions|PrefixLists))$/;

/** No recording holds the reply that these are read from, so a clean plan of them is no proof on a recording. */
export const derivedTypes = /^aws_(vpc_security_group_(in|e)gress_rule|iam_(role|user|group))$/;

function attribute({ params }: Call, values: Tree): Tree {
  const name = String(params.Attribute).replace(/^./, (first) => first.toUpperCase());
  return { [name]: { Value: values[name] } };
}

const treesAt = (tree: Tree, name: string): Tree[] => itemsAt(tree, [name]).filter(isTree);

function rulesOf(group: Tree, IsEgress: boolean): Tree[] {
  return treesAt(group, IsEgress ? "IpPermissionsEgress" : "IpPermissions").flatMap((permission) => {
    const { IpProtocol, FromPort = -1, ToPort = -1 } = permission;
    const peers = ["IpRanges", "Ipv6Ranges", "PrefixListIds", "UserIdGroupPairs"];
    return peers
      .flatMap((name) => treesAt(permission, name))
      .map(({ CidrIp: CidrIpv4, GroupId, UserId, CidrIpv6, PrefixListId, Description }) => {
        const peer = {
          CidrIpv4,
          CidrIpv6,
          PrefixListId,
          ReferencedGroupInfo: GroupId ? { GroupId, UserId } : undefined,
        };
        const rule = { GroupId: group.GroupId, IsEgress, IpProtocol, FromPort, ToPort, Description, ...peer };
        const id = `sgr-${hash("md5", JSON.stringify(rule)).slice(0, 17)}`;
        return { ...rule, SecurityGroupRuleId: id, GroupOwnerId: ACCOUNT };
      });
  });
}

const rulesByLibrary = new WeakMap<Library, Tree[]>();

/** A web ACL's listing names no scope, but its ARN does. */
function inScope({ params }: Call, library: Library): Tree {
  const scope = params.Scope === "CLOUDFRONT" ? ":global/" : ":regional/";
  return { WebACLs: library.objects({ shape: "WebACLSummary" }).filter(({ ARN }) => String(ARN).includes(scope)) };
}

const unshared = { AttributeName: "restore", AttributeValues: [] };

/** Answers to calls that every read of a common type makes and that recordings hardly hold. A text is an error's code. */
export const standIns: Readonly<Record<string, (call: Call, library: Library) => Tree | string | undefined>> = {
  // A new object's settings.
  "ec2 DescribeInstanceAttribute": (call) =>
    attribute(call, { DisableApiStop: false, DisableApiTermination: false, InstanceInitiatedShutdownBehavior: "stop" }),
  "ec2 DescribeVpcAttribute": (call) =>
    attribute(call, { EnableDnsSupport: true, EnableDnsHostnames: false, EnableNetworkAddressUsageMetrics: false }),
  "s3 HeadBucket": () => ({ BucketRegion: REGION }),
  "s3 GetBucketCors": () => "NoSuchCORSConfiguration",
  "s3 GetBucketLocation": () => ({}),

  // The same facts as another operation recorded.
  "ec2 DescribeSecurityGroupRules"(call, library) {
    const rules =
      rulesByLibrary.get(library) ??
      library
        .objects({ shape: "SecurityGroup" })
        .flatMap((group) => [...rulesOf(group, false), ...rulesOf(group, true)]);
    rulesByLibrary.set(library, rules);
    const criteria = criteriaOf(call, library.enums);
    return { SecurityGroupRules: rules.filter((rule) => criteria.every((one) => meets(rule, one))) };
  },
  "iam GetAccountAuthorizationDetails": (_call, library) => ({
    RoleDetailList: library.objects({ shape: "Role" }),
    UserDetailList: library.objects({ shape: "User" }),
    GroupDetailList: library.objects({ shape: "Group" }),
  }),
  "cloudfront GetDistributionConfig": ({ params }, library) =>
    library.objects({ shape: "Distribution" }).find(({ Id }) => Id === params.Id),
  // Directory buckets have the same shape, and a listing of their own.
  "s3 ListBuckets": (_call, library) => ({
    Buckets: library.objects({ shape: "Bucket" }).filter(({ Name }) => !String(Name).endsWith("--x-s3")),
  }),
  "wafv2 ListWebACLs": inScope,
};

/** The provider asks for these by their VPC, which always has one. */
const ofVpc =
  (reply: Tree) =>
  ({ params }: Call): Tree | undefined =>
    Object.values(params).includes("vpc-id") ? reply : undefined;

/** What a new object has, for the calls that the provider cannot do without. A recorded reply comes first. */
export const fallbacks: Readonly<Record<string, (call: Call) => Tree | undefined>> = {
  "cloudtrail ListTags": () => ({ ResourceTagList: [{ TagsList: [] }] }),
  "directconnect DescribeTags": () => ({ resourceTags: [{ tags: [] }] }),
  "rds DescribeDBSnapshotAttributes": () => ({ DBSnapshotAttributesResult: { DBSnapshotAttributes: [unshared] } }),
  "rds DescribeDBClusterSnapshotAttributes": () => ({
    DBClusterSnapshotAttributesResult: { DBClusterSnapshotAttributes: [unshared] },
  }),
  "ec2 DescribeInstanceCreditSpecifications": ({ params }) => ({
    InstanceCreditSpecifications: [params["InstanceId.1"]].flatMap((InstanceId) =>
      InstanceId ? { InstanceId, CpuCredits: "standard" } : [],
    ),
  }),
  "ec2 DescribeNetworkAcls": ofVpc({ NetworkAcls: [{ NetworkAclId: "acl-00000000" }] }),
  "ec2 DescribeRouteTables": ofVpc({ RouteTables: [{ RouteTableId: "rtb-00000000" }] }),
  "ec2 DescribeSecurityGroups": ofVpc({ SecurityGroups: [{ GroupId: "sg-00000000" }] }),
  "elb DescribeTags": () => ({ TagDescriptions: [{ Tags: [] }] }),
  "elbv2 DescribeTags": () => ({ TagDescriptions: [{ Tags: [] }] }),
};
