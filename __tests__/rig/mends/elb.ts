import { EC2 } from "@aws-sdk/client-ec2";
import { type Call, child, defineMends, edit, type Handler, list, type Tree } from "../mend";
import { isTree, type Value } from "../tree";

const ARN_KINDS: Record<string, string> = { application: "app", network: "net", gateway: "gwy" };

/** What each object was last given, by ARN. */
const inputs = (call: Call) => call.state("load balancing inputs");
const kinds = (call: Call) => call.state<string>("load balancer kinds");

/** A request's lists and maps as a reply spells them. */
function wire(value: Value, key = ""): Value {
  if (Array.isArray(value)) return { [key.endsWith("Params") ? "entry" : "member"]: value.map((item) => wire(item)) };
  return isTree(value) ? Object.fromEntries(Object.entries(value).map(([k, inner]) => [k, wire(inner, k)])) : value;
}

function replaceText(tree: Tree, replace: (text: string) => string) {
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value === "string") tree[key] = replace(value);
    else if (value && typeof value === "object") replaceText(value as Tree, replace);
  }
}

/** A load balancer has an interface in each of its subnets. */
async function addInterfaces(call: Call, subnets: string[], name: string, type = "application") {
  const requesterId = type === "application" ? "amazon-elb" : "amazon-aws";
  for (const SubnetId of subnets) {
    const made = await call.motoClient(EC2).createNetworkInterface({ SubnetId, Description: `ELB ${name}` });
    const id = made.NetworkInterface!.NetworkInterfaceId!;
    call.state("network interface fields").set(id, {
      interfaceType: type === "application" ? "interface" : `${type}_load_balancer`,
      requesterId,
      requesterManaged: true,
      status: "in-use",
      attachment: { attachmentId: id.replace("eni", "ela-attach"), deviceIndex: 1, instanceOwnerId: requesterId },
    });
  }
}

/** Keeps the request. moto knows neither token validation nor regular expressions, so it gets stand-ins for them. */
function remember(plural: string, arnKey: string): Handler {
  return async (call, next) => {
    const { input } = call;
    for (const [key, value] of Object.entries(call.params)) {
      if (value === "jwt-validation") call.params[key] = "redirect";
      if (key.startsWith("Conditions.")) call.params[key] = undefined;
    }
    if (input.Conditions) {
      call.params["Conditions.member.1.Field"] = "path-pattern";
      call.params["Conditions.member.1.Values.member.1"] = "/";
    }
    const reply = await next();
    if (!reply.ok) return;
    for (const { [arnKey]: arn } of list(reply.body, plural, "member")) {
      inputs(call).set(arn, { ...inputs(call).get(arn), ...input });
    }
  };
}

/** AWS fills in each action's defaults, spells a single forward both ways and withholds the client secret. */
function describedAction(given: Tree, isHttp: boolean): Tree {
  const action = structuredClone(given);
  if (action.Type === "forward") {
    const forward = child(action, "ForwardConfig");
    const groups = list(forward, "TargetGroups");
    if (groups.length === 0) groups.push({ TargetGroupArn: action.TargetGroupArn });
    if (groups.length === 1) action.TargetGroupArn = groups[0]!.TargetGroupArn;
    if (isHttp) for (const group of groups) group.Weight ??= 1;
    if (isHttp) forward.TargetGroupStickinessConfig ??= { Enabled: false };
  }
  if (action.RedirectConfig) {
    const unchanged = {
      Protocol: "#{protocol}",
      Host: "#{host}",
      Port: "#{port}",
      Path: "/#{path}",
      Query: "#{query}",
    };
    action.RedirectConfig = { ...unchanged, ...action.RedirectConfig };
  }
  for (const key of ["AuthenticateOidcConfig", "AuthenticateCognitoConfig"].filter((name) => name in action)) {
    const session = { Scope: "openid", SessionCookieName: "AWSELBAuthSessionCookie", SessionTimeout: 604800 };
    action[key] = { ...session, OnUnauthenticatedRequest: "authenticate", ...action[key], ClientSecret: undefined };
  }
  return action;
}

const actions = (given: Tree[], isHttp: boolean) => wire(given.map((action) => describedAction(action, isHttp)));

export const elbv2 = defineMends(
  "elbv2",
  {
    // moto calls every load balancer `app` in its ARN.
    async "*"(call, next) {
      replaceText(call.params, (text) => text.replace(/(:loadbalancer|:listener)\/(net|gwy)\//, "$1/app/"));
      const reply = await next();
      if (!reply.ok) return;
      replaceText(reply.body, (text) =>
        text.replace(
          /(:loadbalancer|:listener)\/app\/([^/]+)/,
          (_, type, name) => `${type}/${kinds(call).get(name)}/${name}`,
        ),
      );
    },

    CreateLoadBalancer: edit(async (body, call) => {
      const {
        LoadBalancerArn: arn,
        LoadBalancerName: name,
        Type,
        ...created
      } = list(body, "LoadBalancers", "member")[0]!;
      kinds(call).set(name, ARN_KINDS[Type]!);
      inputs(call).set(arn, call.input);
      const subnets = list(created, "AvailabilityZones", "member").map((zone) => zone.SubnetId);
      await addInterfaces(call, subnets, `${ARN_KINDS[Type]}/${name}/${arn.split("/").at(-1)}`, Type);
    }),
    DescribeLoadBalancers: edit((body, call) => {
      for (const balancer of list(body, "LoadBalancers", "member")) {
        const given = inputs(call).get(balancer.LoadBalancerArn) ?? {};
        if (balancer.Type !== "gateway") balancer.Scheme ||= "internet-facing";
        balancer.IpamPools = given.IpamPools;
        for (const zone of list(balancer, "AvailabilityZones", "member")) {
          const { SubnetId, ...address } =
            list(given, "SubnetMappings").find((m) => m.SubnetId === zone.SubnetId) ?? {};
          zone.LoadBalancerAddresses = wire(Object.keys(address).length > 0 ? [address] : []);
        }
      }
    }),
    ModifyCapacityReservation(call) {
      call.state("capacity reservations").set(call.input.LoadBalancerArn, call.input.MinimumLoadBalancerCapacity);
      return call.answer();
    },
    DescribeCapacityReservation: edit((body, call) => {
      body.MinimumLoadBalancerCapacity = call.state("capacity reservations").get(call.input.LoadBalancerArn);
    }),

    CreateTargetGroup: remember("TargetGroups", "TargetGroupArn"),
    DescribeTargetGroups: edit((body, call) => {
      for (const group of list(body, "TargetGroups", "member")) {
        group.TargetControlPort = inputs(call).get(group.TargetGroupArn)?.TargetControlPort;
        if (group.TargetType === "lambda") Object.assign(group, { HealthCheckPort: "", HealthCheckProtocol: "" });
      }
    }),

    CreateListener: remember("Listeners", "ListenerArn"),
    ModifyListener: remember("Listeners", "ListenerArn"),
    DescribeListeners: edit((body, call) => {
      for (const listener of list(body, "Listeners", "member")) {
        const given = inputs(call).get(listener.ListenerArn)!;
        const protocol = (listener.Protocol ||= undefined);
        listener.DefaultActions = actions(given.DefaultActions, protocol === "HTTP" || protocol === "HTTPS");
        if (protocol === "HTTPS") listener.MutualAuthentication = given.MutualAuthentication ?? { Mode: "off" };
        if (protocol !== "HTTPS" && protocol !== "TLS") delete listener.SslPolicy;
        const [defaultCertificate] = list(given, "Certificates");
        listener.Certificates = wire(defaultCertificate && [defaultCertificate]);
      }
    }),
    DescribeListenerAttributes: (call) =>
      inputs(call).get(call.input.ListenerArn)?.Protocol === "TLS" ? call.fail("ValidationError") : undefined,

    CreateRule: remember("Rules", "RuleArn"),
    ModifyRule: remember("Rules", "RuleArn"),
    DescribeRules: edit((body, call) => {
      for (const rule of list(body, "Rules", "member")) {
        const given = inputs(call).get(rule.RuleArn);
        if (!given) continue;
        rule.Actions = actions(given.Actions, true);
        rule.Conditions = wire(given.Conditions);
        rule.Transforms = wire(given.Transforms);
      }
    }),
  },
  "elbv2 DescribeListeners",
  "recording test_netelb_metrics",
);

export const classic = defineMends("elb", {
  CreateLoadBalancer: edit((_body, call) => {
    inputs(call).set(call.input.LoadBalancerName, call.input);
    return addInterfaces(call, call.input.Subnets ?? [], call.input.LoadBalancerName);
  }),
  DescribeLoadBalancers: edit((body, call) => {
    for (const balancer of list(body, "LoadBalancerDescriptions", "member")) {
      balancer.Scheme ||= "internet-facing";
      // moto gives the instances the protocol of the front end.
      const given = list(inputs(call).get(balancer.LoadBalancerName) ?? {}, "Listeners");
      for (const { Listener } of list(balancer, "ListenerDescriptions", "member")) {
        Object.assign(
          Listener,
          given.find(({ LoadBalancerPort }) => LoadBalancerPort === Listener.LoadBalancerPort),
        );
      }
      const Target = `TCP:${list(balancer, "ListenerDescriptions", "member")[0]?.Listener.InstancePort}`;
      const stock = { Target, Interval: 30, Timeout: 5, HealthyThreshold: 10, UnhealthyThreshold: 2 };
      balancer.HealthCheck = { ...stock, ...child(balancer, "HealthCheck") };
    }
  }),
  DescribeLoadBalancerAttributes: edit((body) => {
    child(body, "LoadBalancerAttributes", "ConnectionDraining").Timeout ??= 300;
    const additional = list(body, "LoadBalancerAttributes", "AdditionalAttributes", "member");
    if (additional.length === 0) additional.push({ Key: "elb.http.desyncmitigationmode", Value: "defensive" });
  }),
});
