import { type Call, defineMends, edit, type Handler, list, type Tree } from "../mend";

/** moto returns only the attributes that were set, and refuses newer ones. AWS returns all that apply. */

type Attributes = Record<string, string | number | boolean>;

const logs = (kind: string) => ({
  [`${kind}.s3.enabled`]: false,
  [`${kind}.s3.bucket`]: "",
  [`${kind}.s3.prefix`]: "",
});

function balancerAttributes({ Type }: Tree): Attributes {
  const all = { "deletion_protection.enabled": false, "load_balancing.cross_zone.enabled": Type === "application" };
  if (Type === "gateway") return all;
  const shared = { ...all, ...logs("access_logs"), "zonal_shift.config.enabled": false };
  if (Type === "network") {
    return {
      ...shared,
      "dns_record.client_routing_policy": "any_availability_zone",
      "secondary_ips.auto_assigned.per_subnet": 0,
    };
  }
  return {
    ...shared,
    ...logs("connection_logs"),
    ...logs("health_check_logs"),
    "idle_timeout.timeout_seconds": 60,
    "client_keep_alive.seconds": 3600,
    "routing.http.desync_mitigation_mode": "defensive",
    "routing.http.drop_invalid_header_fields.enabled": false,
    "routing.http.preserve_host_header.enabled": false,
    "routing.http.x_amzn_tls_version_and_cipher_suite.enabled": false,
    "routing.http.xff_client_port.enabled": false,
    "routing.http.xff_header_processing.mode": "append",
    "routing.http2.enabled": true,
    "waf.fail_open.enabled": false,
  };
}

function groupAttributes({ TargetType, Protocol = "" }: Tree): Attributes {
  if (TargetType === "lambda") return { "lambda.multi_value_headers.enabled": false };
  const all = { "deregistration_delay.timeout_seconds": 300, "stickiness.enabled": false };
  if (Protocol === "GENEVE") {
    return {
      ...all,
      "target_failover.on_deregistration": "no_rebalance",
      "target_failover.on_unhealthy": "no_rebalance",
    };
  }
  const shared = {
    ...all,
    "load_balancing.cross_zone.enabled": "use_load_balancer_configuration",
    "target_group_health.dns_failover.minimum_healthy_targets.count": 1,
    "target_group_health.dns_failover.minimum_healthy_targets.percentage": "off",
    "target_group_health.unhealthy_state_routing.minimum_healthy_targets.count": 1,
    "target_group_health.unhealthy_state_routing.minimum_healthy_targets.percentage": "off",
  };
  if (Protocol.startsWith("HTTP")) {
    return {
      ...shared,
      "stickiness.type": "lb_cookie",
      "stickiness.lb_cookie.duration_seconds": 86400,
      "stickiness.app_cookie.cookie_name": "",
      "stickiness.app_cookie.duration_seconds": 86400,
      "slow_start.duration_seconds": 0,
      "load_balancing.algorithm.type": "round_robin",
      "load_balancing.algorithm.anomaly_mitigation": "off",
    };
  }
  const isUdp = Protocol.includes("UDP");
  return {
    ...shared,
    "stickiness.type": "source_ip",
    "deregistration_delay.connection_termination.enabled": isUdp,
    "preserve_client_ip.enabled": isUdp || TargetType !== "ip",
    "proxy_protocol_v2.enabled": false,
    "target_health_state.unhealthy.connection_termination.enabled": true,
    "target_health_state.unhealthy.draining_interval_seconds": 0,
  };
}

function listenerAttributes({ Protocol = "" }: Tree): Attributes {
  if (!Protocol.startsWith("HTTP")) return Protocol === "UDP" ? {} : { "tcp.idle_timeout.seconds": 350 };
  return {
    "routing.http.response.server.enabled": true,
    "routing.http.response.strict_transport_security.header_value": "",
    "routing.http.response.x_frame_options.header_value": "",
  };
}

function attributesOf(kind: "LoadBalancer" | "TargetGroup" | "Listener", stock: (created: Tree) => Attributes) {
  const held = (call: Call) => call.state<Attributes>("load balancing attributes");
  const describe: Handler = (call) => {
    const attributes = held(call).get(call.input[`${kind}Arn`]);
    if (!attributes) return call.fail(`${kind}NotFound`);
    for (const { Key, Value = "" } of list(call.input, "Attributes")) attributes[Key] = Value;
    return call.answer({ Attributes: { member: Object.entries(attributes).map(([Key, Value]) => ({ Key, Value })) } });
  };
  return defineMends("elbv2", {
    [`Create${kind}`]: edit((body, call) => {
      for (const created of list(body, `${kind}s`, "member")) held(call).set(created[`${kind}Arn`], stock(created));
    }),
    [`Delete${kind}`]: edit((_body, call) => held(call).delete(call.input[`${kind}Arn`])),
    [`Modify${kind}Attributes`]: describe,
    [`Describe${kind}Attributes`]: describe,
  });
}

export default [
  attributesOf("LoadBalancer", balancerAttributes),
  attributesOf("TargetGroup", groupAttributes),
  attributesOf("Listener", listenerAttributes),
];
