import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import type { Account } from "../rig";
import { edit } from "../rig/mend";
import { list, type Tree } from "../rig/tree";

const filesArn = "arn:aws:s3files:us-east-1:111122223333:file-system/fs-0123456789abcdef0";
const card = { deviceIndex: "0", networkCardIndex: "1", deleteOnTermination: "true" };
const secondary = { secondarySubnetId: "ss-0123456789abcdef0", interfaceType: "secondary" };

/** Settings that only providers after 6.25.0 have arguments for, as AWS's replies show them. moto has none of them. */
const settings: Record<string, (body: Tree) => void> = {
  DescribeSubscriptionFilters(body) {
    for (const filter of list(body, "subscriptionFilters"))
      Object.assign(filter, { applyOnTransformedLogs: true, emitSystemFields: ["@aws.region"] });
  },
  GetDistribution: (body) => settings.GetDistributionConfig!(body.DistributionConfig),
  GetDistributionConfig(body) {
    body.CacheTagConfig = { HeaderName: "x-cache-tags" };
    body.ConnectionFunctionAssociation = { Id: "cf_admit" };
    body.ViewerMtlsConfig = { Mode: "required", TrustStoreConfig: { TrustStoreId: "ts_clients" } };
  },
  DescribeLaunchTemplateVersions(body) {
    for (const { launchTemplateData: data } of list(body, "launchTemplateVersionSet", "item")) {
      data.cpuOptions = { ...data.cpuOptions, nestedVirtualization: "enabled" };
      data.networkPerformanceOptions = { bandwidthWeighting: "vpc-1" };
      data.secondaryInterfaceSet = { item: [{ ...secondary, ...card, privateIpAddressCount: "1" }] };
    }
  },
  DescribeInstances(body) {
    for (const reservation of list(body, "reservationSet", "item")) {
      for (const instance of list(reservation, "instancesSet", "item")) {
        const privateIpAddressSet = { item: [{ privateIpAddress: "10.90.0.4" }] };
        instance.cpuOptions = { ...instance.cpuOptions, nestedVirtualization: "enabled" };
        instance.secondaryInterfaceSet = { item: [{ ...secondary, attachment: card, privateIpAddressSet }] };
      }
    }
  },
  DescribeNetworkInterfaces(body) {
    for (const { attachment } of list(body, "networkInterfaceSet", "item")) {
      const enaSrdUdpSpecification = { enaSrdUdpEnabled: "true" };
      if (attachment) attachment.enaSrdSpecification = { enaSrdEnabled: "true", enaSrdUdpSpecification };
    }
  },
  DescribeVpcEndpoints(body) {
    for (const endpoint of list(body, "vpcEndpointSet", "item").filter((one) => one.vpcEndpointType === "Interface")) {
      const privateDnsSpecifiedDomainSet = { item: ["shop.example.com"] };
      const preference = { privateDnsPreference: "SPECIFIED_DOMAINS_ONLY", privateDnsSpecifiedDomainSet };
      endpoint.dnsOptions = { ...endpoint.dnsOptions, ...preference };
    }
  },
  DescribeNodegroup({ nodegroup }) {
    nodegroup.updateConfig = { maxUnavailable: 1, updateStrategy: "MINIMAL" };
  },
  DescribeAddon({ addon }) {
    addon.namespaceConfig = { namespace: addon.addonName === "vpc-cni" ? "kube-system" : "platform" };
  },
  DescribeTaskDefinition({ taskDefinition }) {
    const s3filesVolumeConfiguration = { fileSystemArn: filesArn, rootDirectory: "/media" };
    list(taskDefinition, "volumes").push({ name: "media", s3filesVolumeConfiguration });
  },
  GetPolicy(body) {
    if (typeof body.Policy !== "string") return;
    const policy = JSON.parse(body.Policy);
    for (const statement of policy.Statement)
      statement.Condition = { ...statement.Condition, Bool: { "lambda:InvokedViaFunctionUrl": "true" } };
    body.Policy = JSON.stringify(policy);
  },
};

/** Gives the account's objects those settings, but for the replies to these actions. */
export function addLaterSettings(account: Account, except: string[] = []) {
  account.intercept((call, next) =>
    call.action in settings && !except.includes(call.action) ? edit(settings[call.action]!)(call, next) : undefined,
  );
}

/** A table with an index whose partition key has two attributes. */
export async function seedCompositeKey(account: Account) {
  const key = (AttributeName: string) => ({ AttributeName, KeyType: "HASH" as const });
  await account.client(DynamoDB).createTable({
    TableName: "matches",
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: ["id", "league", "season"].map((AttributeName) => ({ AttributeName, AttributeType: "S" })),
    KeySchema: [key("id")],
    GlobalSecondaryIndexes: [
      { IndexName: "by-season", KeySchema: [key("league"), key("season")], Projection: { ProjectionType: "ALL" } },
    ],
  });
}

/** Targets inside and outside the VPC, each with the zone that AWS gives. Returns their import ids. */
export async function seedTargets(account: Account, VpcId: string) {
  const elb = account.client(ElasticLoadBalancingV2);
  const { TargetGroups } = await elb.createTargetGroup({
    Name: "hybrid",
    TargetType: "ip",
    Protocol: "HTTP",
    Port: 80,
    VpcId,
  });
  const { TargetGroupArn } = TargetGroups![0]!;
  const zones = { "10.70.1.30": "us-east-1a", "192.168.0.9": "all" };
  await elb.registerTargets({ TargetGroupArn, Targets: Object.keys(zones).map((Id) => ({ Id, Port: 8080 })) });
  const withZones = edit((body) => {
    for (const { Target } of list(body, "TargetHealthDescriptions", "member"))
      Target.AvailabilityZone ??= zones[Target.Id];
  });
  account.intercept((call, next) => (call.action === "DescribeTargetHealth" ? withZones(call, next) : undefined));
  return { inside: `${TargetGroupArn},10.70.1.30,8080`, outside: `${TargetGroupArn},192.168.0.9,8080,all` };
}
