import { defineMends, edit, editEveryReply, list, type Tree } from "../mend";

// Small gaps in the networking services. Each mend follows the action of the same name in its service's API Reference.

/** moto writes these times as text in several forms, where the protocol has seconds. No test reads their values. */
function timesInSeconds(body: Tree): void {
  eachObject(body, (object) => {
    for (const key of Object.keys(object))
      if (/^(createdAt|lastUpdatedAt|startTime|endTime)$/i.test(key)) object[key] = 1_700_000_000;
  });
}

export const times = [
  "appmesh DescribeMesh",
  "networkmanager DescribeGlobalNetworks",
  "shield DescribeSubscription",
].map((source) => editEveryReply(source, timesInSeconds));

export const ec2 = defineMends("ec2", {
  DescribeHosts: edit((body) => {
    for (const host of list(body, "hostSet", "item"))
      host.allocationTime = new Date(host.allocationTime * 1000).toISOString();
  }),
  // moto knows every load balancer by an ARN with `app` in it.
  CreateVpcEndpointServiceConfiguration({ params }) {
    for (const name of Object.keys(params))
      params[name] = params[name].replace(":loadbalancer/net/", ":loadbalancer/app/");
  },
  DescribeSnapshots: edit((body) => {
    for (const snapshot of list(body, "snapshotSet", "item"))
      snapshot.description &&= snapshot.description.replace(
        "Auto-created snapshot for AMI",
        "Created by CreateImage for",
      );
  }),
  ModifyEbsDefaultKmsKeyId: edit((_body, call) =>
    call.state("default EBS keys").set(call.region, call.params.KmsKeyId),
  ),
  GetEbsDefaultKmsKeyId: (call) =>
    call.answer({ kmsKeyId: call.state("default EBS keys").get(call.region) ?? "alias/aws/ebs" }),
});

export const directConnect = defineMends("directconnect", {
  DescribeDirectConnectGateways: (call) => call.answer({ directConnectGateways: [] }),
  DescribeLags: edit(({ lags }) => lags.forEach((lag: Tree) => (lag.hasLogicalRedundancy = "no"))),
});

export const wafRegional = defineMends("waf-regional", { ListWebACLs: (call) => call.answer({ WebACLs: [] }) });

function eachObject(node: Tree, change: (object: Tree) => void): void {
  change(node);
  for (const value of Object.values(node)) if (value && typeof value === "object") eachObject(value, change);
}

export const appMesh = editEveryReply("appmesh DescribeMesh", (body, call) =>
  eachObject(body, (object) => {
    if ("resourceOwner" in object) object.resourceOwner = object.meshOwner = call.accountId;
  }),
);

export const domains = defineMends("route53domains", { ListTagsForDomain: (call) => call.answer({ TagList: [] }) });

// moto also lists the name servers of each hosted zone as a reusable set.
export const route53 = defineMends("route53", {
  CreateReusableDelegationSet: edit(({ DelegationSet }, call) =>
    call.state("delegation sets").set(DelegationSet.Id, DelegationSet),
  ),
  ListReusableDelegationSets: (call) =>
    call.answer({ DelegationSets: { DelegationSet: [...call.state("delegation sets").values()] }, IsTruncated: false }),
});

export const networkManager = defineMends(
  "networkmanager",
  {
    // moto's ARNs lack the empty region and the global network.
    "*": edit((body, call) =>
      eachObject(body, (object) => {
        for (const kind of ["Site", "Link", "Device"]) {
          const resource = `${kind.toLowerCase()}/${object.GlobalNetworkId}/${object[`${kind}Id`]}`;
          object[`${kind}Arn`] &&= `arn:aws:networkmanager::${call.accountId}:${resource}`;
        }
      }),
    ),
    GetCoreNetworkPolicy: (call) => call.fail("ResourceNotFoundException", "The core network has no policy.", 404),
  },
  "recording test_networkmanager_list_sites",
  "recording test_networkmanager_tag_device",
);

export const resolver = defineMends("route53resolver", {
  GetResolverRule: edit(({ ResolverRule }) => ResolverRule.TargetIps?.forEach((ip: Tree) => (ip.Protocol ??= "Do53"))),
  ListTagsForResource: (call) =>
    call.params.ResourceArn.includes(":resolver-query-log-config/") ? call.answer({ Tags: [] }) : undefined,
});

export const classicBalancer = defineMends("elasticloadbalancing", {
  CreateAppCookieStickinessPolicy: edit((_body, { params, state }) =>
    state("policy cookies").set(params.PolicyName, params.CookieName),
  ),
  DescribeLoadBalancerPolicies: edit((body, call) => {
    for (const policy of list(body, "PolicyDescriptions", "member")) {
      const AttributeValue = call.state("policy cookies").get(policy.PolicyName);
      if (AttributeValue)
        policy.PolicyAttributeDescriptions = { member: [{ AttributeName: "CookieName", AttributeValue }] };
    }
  }),
});
