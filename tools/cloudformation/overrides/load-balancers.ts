import { part, where, attribute, within, type Other, type Overrides, type TargetOverride } from "../override";

const internal = { from: "Scheme", form: "lowerCase", values: { internal: true, "*": false } } as const;

const action = {
  fixed_response: "FixedResponseConfig",
  "fixed_response.content_type": { from: "ContentType", otherwise: "text/plain" },
  redirect: "RedirectConfig",
  authenticate_cognito: "AuthenticateCognitoConfig",
  authenticate_oidc: "AuthenticateOidcConfig",
  jwt_validation: "JwtValidationConfig",
  forward: "ForwardConfig",
  "forward.target_group.arn": "TargetGroupArn",
  "forward.stickiness": { from: "TargetGroupStickinessConfig", when: "TargetGroupStickinessConfig.DurationSeconds" },
  "forward.stickiness.duration": "DurationSeconds",
};

function attributes(list: string, keys: Readonly<Record<string, string>>): TargetOverride["arguments"] {
  return Object.fromEntries(Object.entries(keys).map(([argument, key]) => [argument, attribute(list, key)]));
}

function logs(block: string): TargetOverride["arguments"] {
  const keys = { bucket: `${block}.s3.bucket`, prefix: `${block}.s3.prefix`, enabled: `${block}.s3.enabled` };
  return {
    [block]: { from: ".", when: attribute("LoadBalancerAttributes", keys.bucket) },
    ...within(block, attributes("LoadBalancerAttributes", keys)),
    // The block is left out wherever a condition leaves out the bucket.
    [`${block}.bucket`]: { from: attribute("LoadBalancerAttributes", keys.bucket), otherwise: "" },
  };
}

/** A stickiness policy of a classic load balancer, which has one attribute. */
function policy(from: string, type: string, name: string): Other {
  const words = `load_balancer_name=@Ref policy_type_name=?${type} policy_attribute.name=?${name} policy_attribute.value=${name}`;
  return part("aws_load_balancer_policy", "stickiness", `policy_attribute=. ${words}`, { from });
}

export const loadBalancers: Overrides = {
  "ElasticLoadBalancing::LoadBalancer": {
    arguments: {
      name: "LoadBalancerName",
      internal,
      cross_zone_load_balancing: { from: "CrossZone", otherwise: false },
      connection_draining: "ConnectionDrainingPolicy.Enabled",
      connection_draining_timeout: "ConnectionDrainingPolicy.Timeout",
      idle_timeout: "ConnectionSettings.IdleTimeout",
      access_logs: "AccessLoggingPolicy",
      ...within("access_logs", { bucket: "S3BucketName", bucket_prefix: "S3BucketPrefix", interval: "EmitInterval" }),
      ...within("listener", {
        lb_port: "LoadBalancerPort",
        lb_protocol: "Protocol",
        instance_protocol: "InstanceProtocol|Protocol",
      }),
    },
    attributes: {
      CanonicalHostedZoneNameID: "zone_id",
      CanonicalHostedZoneName: "dns_name",
      "SourceSecurityGroup.GroupName": "source_security_group:end",
      "SourceSecurityGroup.OwnerAlias": "source_security_group:start",
    },
    others: [
      policy("LBCookieStickinessPolicy", "LBCookieStickinessPolicyType", "CookieExpirationPeriod"),
      policy("AppCookieStickinessPolicy", "AppCookieStickinessPolicyType", "CookieName"),
      part(
        "aws_load_balancer_policy",
        "policy",
        "load_balancer_name=@Ref policy_type_name=PolicyType policy_attribute=Attributes policy_attribute.name=Name policy_attribute.value=Value",
        { from: "Policies" },
      ),
      part("aws_load_balancer_listener_policy", "listener", "load_balancer_name=@Ref", {
        from: "Listeners[?PolicyNames]",
        afterOthers: true,
      }),
    ],
  },
  "ElasticLoadBalancingV2::TrustStore": where("Ref>arn", { type: "aws_lb_trust_store" }),
  "ElasticLoadBalancingV2::TrustStoreRevocation": {
    onlyOthers: true,
    implied: ["RevocationContents.RevocationType"],
    others: [
      part(
        "aws_lb_trust_store_revocation",
        "list",
        "trust_store_arn=/TrustStoreArn revocations_s3_bucket=S3Bucket revocations_s3_key=S3Key revocations_s3_object_version=S3ObjectVersion",
        { from: "RevocationContents" },
      ),
    ],
  },
  "ElasticLoadBalancingV2::Listener": {
    arguments: {
      alpn_policy: "AlpnPolicy[0]",
      certificate_arn: "Certificates[0].CertificateArn",
      tcp_idle_timeout_seconds: attribute("ListenerAttributes", "tcp.idle_timeout.seconds"),
      ...within("default_action", action),
    },
  },
  "ElasticLoadBalancingV2::ListenerCertificate": {
    onlyOthers: true,
    others: [
      {
        type: "aws_lb_listener_certificate",
        suffix: "certificate",
        from: "Certificates",
        arguments: { listener_arn: "/ListenerArn" },
      },
    ],
  },
  "ElasticLoadBalancingV2::ListenerRule": {
    arguments: {
      ...within("action", action),
      ...within("condition", {
        host_header: "HostHeaderConfig|[Field=host-header]",
        path_pattern: "PathPatternConfig|[Field=path-pattern]",
        http_header: "HttpHeaderConfig",
        http_request_method: "HttpRequestMethodConfig",
        query_string: "QueryStringConfig.Values",
        source_ip: "SourceIpConfig",
      }),
      "transform.host_header_rewrite_config.rewrite": "Rewrites",
      "transform.url_rewrite_config.rewrite": "Rewrites",
    },
    attributes: { Ref: "arn", RuleArn: "arn" },
    implied: ["Conditions.Field"],
  },
  "ElasticLoadBalancingV2::LoadBalancer": {
    arguments: {
      internal,
      load_balancer_type: "Type",
      ...attributes("LoadBalancerAttributes", {
        client_keep_alive: "client_keep_alive.seconds",
        desync_mitigation_mode: "routing.http.desync_mitigation_mode",
        dns_record_client_routing_policy: "dns_record.client_routing_policy",
        drop_invalid_header_fields: "routing.http.drop_invalid_header_fields.enabled",
        enable_cross_zone_load_balancing: "load_balancing.cross_zone.enabled",
        enable_deletion_protection: "deletion_protection.enabled",
        enable_http2: "routing.http2.enabled",
        enable_waf_fail_open: "waf.fail_open.enabled",
        enable_xff_client_port: "routing.http.xff_client_port.enabled",
        enable_zonal_shift: "zonal_shift.config.enabled",
        idle_timeout: "idle_timeout.timeout_seconds",
        preserve_host_header: "routing.http.preserve_host_header.enabled",
        xff_header_processing_mode: "routing.http.xff_header_processing.mode",
      }),
      ...logs("access_logs"),
      ...logs("connection_logs"),
    },
    attributes: { CanonicalHostedZoneID: "zone_id", LoadBalancerFullName: "arn_suffix" },
    implied: ["access_logs", "connection_logs"].map(
      (logs) => `LoadBalancerAttributes[Key=${logs}.s3.enabled][Value=false]`,
    ),
  },
  "ElasticLoadBalancingV2::TargetGroup": {
    arguments: {
      ...attributes("TargetGroupAttributes", {
        connection_termination: "deregistration_delay.connection_termination.enabled",
        deregistration_delay: "deregistration_delay.timeout_seconds",
        lambda_multi_value_headers_enabled: "lambda.multi_value_headers.enabled",
        load_balancing_algorithm_type: "load_balancing.algorithm.type",
        load_balancing_cross_zone_enabled: "load_balancing.cross_zone.enabled",
        preserve_client_ip: "preserve_client_ip.enabled",
        proxy_protocol_v2: "proxy_protocol_v2.enabled",
        slow_start: "slow_start.duration_seconds",
        "stickiness.cookie_duration": "stickiness.lb_cookie.duration_seconds",
        "stickiness.cookie_name": "stickiness.app_cookie.cookie_name",
      }),
      stickiness: ".",
      "stickiness.enabled": { from: attribute("TargetGroupAttributes", "stickiness.enabled"), otherwise: false },
      "stickiness.type": { from: attribute("TargetGroupAttributes", "stickiness.type"), otherwise: "lb_cookie" },
      health_check: ".",
      ...within("health_check", {
        enabled: "HealthCheckEnabled",
        healthy_threshold: { from: "HealthyThresholdCount", otherwise: 5 },
        unhealthy_threshold: { from: "UnhealthyThresholdCount", otherwise: 2 },
        interval: "HealthCheckIntervalSeconds",
        matcher: "Matcher.HttpCode|Matcher.GrpcCode",
        path: "HealthCheckPath",
        port: "HealthCheckPort",
        protocol: "HealthCheckProtocol",
        timeout: "HealthCheckTimeoutSeconds",
      }),
    },
    attributes: { TargetGroupFullName: "arn_suffix" },
    others: [
      {
        type: "aws_lb_target_group_attachment",
        suffix: "target",
        from: "Targets",
        arguments: { target_group_arn: "@Ref", target_id: "Id" },
      },
    ],
  },
};
