import { byHand, part, where, within, type Overrides, type TargetOverride } from "../override";

const behaviour = {
  allowed_methods: { from: "AllowedMethods", otherwise: ["GET", "HEAD"] },
  cached_methods: { from: "CachedMethods", otherwise: ["GET", "HEAD"] },
  default_ttl: { from: "DefaultTTL", otherwise: 86400, unless: "CachePolicyId" },
  max_ttl: { from: "MaxTTL", otherwise: 31536000, unless: "CachePolicyId" },
  "forwarded_values.cookies": { from: "Cookies", otherwise: true },
  "forwarded_values.cookies.forward": { from: "Forward", otherwise: "none" },
  "lambda_function_association.lambda_arn": "LambdaFunctionARN",
};

/** The provider wraps each of a policy's lists in a block. */
function items(block: string, property: string): TargetOverride["arguments"] {
  return { [block]: ".", [`${block}.items`]: property };
}

const forwarded = {
  ...items("cookies_config.cookies", "Cookies"),
  ...items("headers_config.headers", "Headers"),
  ...items("query_strings_config.query_strings", "QueryStrings"),
};

function record(zoneId: string): TargetOverride["arguments"] {
  return {
    zone_id: { from: zoneId, as: "zoneId" },
    records: "ResourceRecords",
    multivalue_answer_routing_policy: "MultiValueAnswer",
    alias: "AliasTarget",
    "alias.name": "DNSName",
    "alias.zone_id": "HostedZoneId",
    "alias.evaluate_target_health": { from: "EvaluateTargetHealth", otherwise: false },
    cidr_routing_policy: "CidrRoutingConfig",
    failover_routing_policy: ".",
    "failover_routing_policy.type": "Failover",
    geolocation_routing_policy: "GeoLocation",
    ...within("geolocation_routing_policy", {
      continent: "ContinentCode",
      country: "CountryCode",
      subdivision: "SubdivisionCode",
    }),
    latency_routing_policy: ".",
    "latency_routing_policy.region": "Region",
    weighted_routing_policy: ".",
    "weighted_routing_policy.weight": "Weight",
  };
}

const ownProof = { when: "DomainValidationOptions[HostedZoneId]" };

export const edge: Overrides = {
  "CertificateManager::Certificate": {
    arguments: {
      validation_method: { from: "ValidationMethod", otherwise: "EMAIL", unless: "CertificateAuthorityArn" },
      validation_option: "DomainValidationOptions[?ValidationDomain]",
      options: ".",
      "options.certificate_transparency_logging_preference": "CertificateTransparencyLoggingPreference",
      "options.export": "CertificateExport",
    },
    attributes: { Proofs: "domainValidationOptions.fqn" },
    others: [
      part(
        "aws_route53_record",
        "proof",
        "zone_id=HostedZoneId name=DomainName:proofName records=DomainName:proofValue type=?CNAME ttl=?300 allow_overwrite=?true",
        {
          ...ownProof,
          from: "DomainValidationOptions[?HostedZoneId]",
        },
      ),
      part("aws_acm_certificate_validation", "issued", "certificate_arn=@Ref", {
        ...ownProof,
        afterOthers: true,
        isAwaited: true,
      }),
    ],
    implied: ["DomainValidationOptions.DomainName"],
  },
  "CloudFront::CachePolicy": {
    from: "CachePolicyConfig",
    arguments: within("parameters_in_cache_key_and_forwarded_to_origin", forwarded),
  },
  "CloudFront::Distribution": {
    from: "DistributionConfig",
    arguments: {
      tags: "/Tags",
      is_ipv6_enabled: "IPV6Enabled",
      http_version: { from: "HttpVersion", otherwise: "http1.1" },
      logging_config: "Logging",
      origin_group: "OriginGroups.Items",
      ...within("origin_group", {
        origin_id: "Id",
        member: "Members.Items",
        "failover_criteria.status_codes": "StatusCodes.Items",
      }),
      ...within("default_cache_behavior", behaviour),
      ordered_cache_behavior: "CacheBehaviors",
      ...within("ordered_cache_behavior", behaviour),
      ...within("origin", {
        origin_id: "Id",
        custom_header: "OriginCustomHeaders",
        "custom_header.name": "HeaderName",
        "custom_header.value": "HeaderValue",
        "custom_origin_config.http_port": { from: "HTTPPort", otherwise: 80 },
        "custom_origin_config.https_port": { from: "HTTPSPort", otherwise: 443 },
        "custom_origin_config.origin_ssl_protocols": { from: "OriginSSLProtocols", otherwise: ["TLSv1", "SSLv3"] },
        s3_origin_config: ".",
        "s3_origin_config.origin_access_identity": {
          from: "S3OriginConfig.OriginAccessIdentity",
          values: { "": null },
        },
      }),
      restrictions: { from: "Restrictions", otherwise: true },
      "restrictions.geo_restriction": { from: "GeoRestriction", otherwise: true },
      "restrictions.geo_restriction.restriction_type": { from: "RestrictionType", otherwise: "none" },
      viewer_certificate: { from: "ViewerCertificate", otherwise: true },
      "viewer_certificate.cloudfront_default_certificate": {
        from: "CloudFrontDefaultCertificate",
        otherwise: true,
        unless: "AcmCertificateArn|IamCertificateId",
      },
    },
  },
  "CloudFront::CloudFrontOriginAccessIdentity": { from: "CloudFrontOriginAccessIdentityConfig" },
  "CloudFront::ContinuousDeploymentPolicy": where("staging_distribution_dns_names=!", {
    from: "ContinuousDeploymentPolicyConfig",
  }),
  "CloudFront::FieldLevelEncryptionConfig": byHand("the provider groups its profiles in another way"),
  "CloudFront::FieldLevelEncryptionProfile": byHand("the provider groups its entities in another way"),
  "CloudFront::Function": where(`~FunctionConfig publish=AutoPublish?false Ref>arn FunctionMetadata.FunctionARN>arn
    key_value_store_associations=FunctionConfig.KeyValueStoreAssociations.KeyValueStoreARN`),
  "CloudFront::KeyGroup": { from: "KeyGroupConfig" },
  "CloudFront::PublicKey": { from: "PublicKeyConfig", implied: ["PublicKeyConfig.CallerReference"] },
  "CloudFront::OriginAccessControl": { from: "OriginAccessControlConfig" },
  "CloudFront::OriginRequestPolicy": { from: "OriginRequestPolicyConfig", arguments: forwarded },
  "CloudFront::ResponseHeadersPolicy": { from: "ResponseHeadersPolicyConfig" },
  "ServiceDiscovery::Service": where(
    "health_check_custom_config=HealthCheckCustomConfig health_check_custom_config.failure_threshold=FailureThreshold",
  ),
  "Route53::HealthCheck": {
    from: "HealthCheckConfig",
    arguments: {
      tags: "/HealthCheckTags",
      fqdn: "FullyQualifiedDomainName",
      child_health_threshold: "HealthThreshold",
      invert_healthcheck: "Inverted",
      cloudwatch_alarm_name: "AlarmIdentifier.Name",
      cloudwatch_alarm_region: "AlarmIdentifier.Region",
    },
  },
  "Route53::HostedZone": {
    arguments: { name: "Name", tags: "HostedZoneTags", comment: { from: "HostedZoneConfig.Comment", otherwise: "" } },
    others: [
      part("aws_route53_query_log", "query_log", "zone_id=@Ref cloudwatch_log_group_arn=CloudWatchLogsLogGroupArn", {
        from: "QueryLoggingConfig",
      }),
    ],
  },
  "Route53::QueryLoggingConfig": where("zone_id=HostedZoneId cloudwatch_log_group_arn=CloudWatchLogsLogGroupArn", {
    type: "aws_route53_query_log",
  }),
  "Route53RecoveryControl::SafetyRule": where(
    "~AssertionRule ~GatingRule wait_period_ms=AssertionRule.WaitPeriodMs|GatingRule.WaitPeriodMs",
  ),
  "Route53::RecordSet": { arguments: record("HostedZoneId|HostedZoneName"), implied: ["Comment"] },
  "Route53::RecordSetGroup": {
    onlyOthers: true,
    implied: ["Comment"],
    others: [
      {
        type: "aws_route53_record",
        suffix: "record",
        from: "RecordSets",
        arguments: record("HostedZoneId|HostedZoneName|/HostedZoneId|/HostedZoneName"),
      },
    ],
  },
};
