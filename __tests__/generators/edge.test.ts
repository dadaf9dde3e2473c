import { ACM } from "@aws-sdk/client-acm";
import { CloudFront } from "@aws-sdk/client-cloudfront";
import { Route53 } from "@aws-sdk/client-route-53";
import {
  type Account,
  child,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
  type Tree,
} from "../rig";
import { addRecords, items, record, seed } from "../seeds/edge";

const LONG_TEXT = `v=DKIM1; p=${"A".repeat(244)}" "${"B".repeat(100)}`;

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let extra: Awaited<ReturnType<typeof addVariants>>;
let project: Project;
let plan: Plan;

const entry = (type: string, id: string) => project.manifest().ledger.find((e) => e.type === type && e.id === id);
const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const recordConfig = (id: string) => project.config("aws_route53_record", `${ids.zoneId}_${id}`);
const recordOwner = (id: string) => entry("aws_route53_record", `${ids.zoneId}_${id}`)?.owner;

function editReplies(action: string, change: (body: Tree) => unknown) {
  account.intercept((call, next) => (call.action === action ? edit(change)(call, next) : undefined));
}

async function addVariants() {
  const routed = (name: string, SetIdentifier: string, policy: object) => ({
    ...record(`${name}.shop.example`, "A", "192.0.2.1"),
    SetIdentifier,
    ...policy,
  });
  const marker = '"heritage=external-dns,external-dns/owner=shop"';
  await addRecords(account, ids.zoneId, [
    routed("weighted", "blue_1", { Weight: 100 }),
    routed("weighted", "green", { Weight: 0 }),
    routed("latency", "europe", { Region: "eu-west-1" }),
    routed("geo", "texas", { GeoLocation: { CountryCode: "US", SubdivisionCode: "TX" } }),
    routed("geo", "rest", { GeoLocation: { CountryCode: "*" } }),
    routed("near", "paris", {
      GeoProximityLocation: { Coordinates: { Latitude: "48.85", Longitude: "2.35" }, Bias: -10 },
    }),
    routed("multi", "one", { MultiValueAnswer: true }),
    routed("cidr", "office", {
      CidrRoutingConfig: { CollectionId: "c8c02a84-aaaa-bbbb-e0d2-d833a2f80106", LocationName: "office" },
    }),
    { ...record("a@b.shop.example", "A", "192.0.2.2"), TTL: 0 },
    record("mail._domainkey.shop.example", "TXT", `"${LONG_TEXT}"`),
    record("odd.shop.example", "TXT", '"say \\"${hi}\\""', '""'),
    record("shop.example", "CAA", '0 issue "amazon.com"'),
    { ...record("policy.shop.example", "A", "192.0.2.3"), TrafficPolicyInstanceId: "a1b2" },
    record("old.shop.example", "TXT", marker),
    record("old.shop.example", "A", "192.0.2.4"),
    record("old.shop.example", "MX", "10 mail.shop.example"),
  ]);
  // Pages of two records, so that one ends inside a weighted set.
  account.intercept((call) => {
    if (call.params.maxitems === "300") call.params.maxitems = "2";
  });

  const route53 = account.client(Route53);
  const { HealthCheck } = await route53.createHealthCheck({
    CallerReference: "alarm",
    HealthCheckConfig: {
      Type: "CLOUDWATCH_METRIC",
      AlarmIdentifier: { Name: "checkout-errors", Region: "us-east-1" },
      InsufficientDataHealthStatus: "LastKnownStatus",
      Inverted: true,
    },
  });
  const { HostedZone } = await route53.createHostedZone({ Name: "services.local", CallerReference: "cloud-map" });
  editReplies("ListHostedZones", (body) => {
    const zone = list(body, "HostedZones", "HostedZone").find(({ Name }) => Name === "services.local.");
    zone!.LinkedService = { ServicePrincipal: "servicediscovery.amazonaws.com" };
  });

  // As if a check were deleted during the scan: the others must still get their tags.
  account.intercept((call) => {
    const isBatch = call.action === "ListTagsForResources" && list(call.input, "ResourceIds", "ResourceId").length > 1;
    return isBatch && call.params.ResourceType === "healthcheck" && call.fail("NoSuchHealthCheck", undefined, 404);
  });

  const acm = account.client(ACM);
  const request = async (DomainName: string, rest = {}) =>
    (await acm.requestCertificate({ DomainName, ...rest })).CertificateArn!;
  const uploadedArn = await request("uploaded.shop.example", { KeyAlgorithm: "RSA_4096" });
  const managedArn = await request("tenant.shop.example");
  const expiredArn = await request("forgotten.shop.example");
  const emailArn = await request("mail.shop.example", {
    ValidationMethod: "EMAIL",
    DomainValidationOptions: [{ DomainName: "mail.shop.example", ValidationDomain: "shop.example" }],
    Options: { CertificateTransparencyLoggingPreference: "DISABLED" },
  });
  const differences: Record<string, Tree> = {
    [uploadedArn]: {
      Type: "IMPORTED",
      DomainValidationOptions: [{ DomainName: "uploaded.shop.example" }],
      Options: { CertificateTransparencyLoggingPreference: "DISABLED" },
    },
    [managedArn]: { ManagedBy: "CLOUDFRONT" },
    [expiredArn]: { Status: "VALIDATION_TIMED_OUT" },
  };
  const change = (certificate: Tree) => Object.assign(certificate, differences[String(certificate.CertificateArn)]);
  editReplies("ListCertificates", (body) => list(body, "CertificateSummaryList").forEach(change));
  editReplies("DescribeCertificate", (body) => change(child(body, "Certificate")));

  const { Distribution } = await account.client(CloudFront).createDistribution({
    DistributionConfig: {
      CallerReference: "legacy",
      Comment: "",
      Enabled: false,
      IsIPV6Enabled: false,
      Origins: items(
        {
          Id: "downloads",
          DomainName: "downloads.s3.amazonaws.com",
          S3OriginConfig: { OriginAccessIdentity: "origin-access-identity/cloudfront/E127EXAMPLE51Z" },
        },
        {
          Id: "private",
          DomainName: "internal.shop.example",
          VpcOriginConfig: { VpcOriginId: "vo_1", OriginReadTimeout: 60 },
        },
      ),
      DefaultCacheBehavior: {
        TargetOriginId: "downloads",
        ViewerProtocolPolicy: "allow-all",
        MinTTL: 0,
        DefaultTTL: 0,
        ForwardedValues: {
          QueryString: false,
          Cookies: { Forward: "whitelist", WhitelistedNames: items("id") },
          Headers: items("Origin"),
        },
        TrustedKeyGroups: { Enabled: true, ...items("group-1") },
        FunctionAssociations: items({
          EventType: "viewer-request",
          FunctionARN: `arn:aws:cloudfront::${account.id}:function/rewrite`,
        }),
        LambdaFunctionAssociations: items({
          EventType: "origin-request",
          LambdaFunctionARN: `arn:aws:lambda:us-east-1:${account.id}:function:resize:3`,
          IncludeBody: true,
        }),
      },
      Logging: { Enabled: true, IncludeCookies: false, Bucket: "logs.s3.amazonaws.com", Prefix: "cdn/" },
      Restrictions: { GeoRestriction: { RestrictionType: "whitelist", ...items("US", "CA") } },
    },
  });
  const cloudMapZoneId = HostedZone!.Id!.split("/").at(-1)!;
  return {
    alarmCheckId: HealthCheck!.Id!,
    cloudMapZoneId,
    uploadedArn,
    managedArn,
    expiredArn,
    emailArn,
    legacyId: Distribution!.Id!,
  };
}

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  extra = await addVariants();
  project = await importProject(account, ["--types", "full", "--resources", "route53,acm,cloudfront"]);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

describe("Route 53", () => {
  test("zones keep their comments, tags and VPCs", () => {
    expect(project.config("aws_route53_zone", ids.zoneId)).toEqual({
      name: "shop.example",
      comment: "",
      tags: { Team: "storefront" },
    });
    expect(project.config("aws_route53_zone", ids.privateZoneId)).toMatchObject({
      comment: "Names inside the back office",
      vpc: [{ vpc_id: ids.vpcId, vpc_region: "us-east-1" }],
    });
  });

  test("aliases refer to their targets", () => {
    const zone = reference("aws_route53_zone", ids.zoneId, "zone_id");
    expect(recordConfig("shop.example_A")).toMatchObject({
      zone_id: zone,
      alias: { name: reference("aws_cloudfront_distribution", ids.distributionId, "domain_name") },
    });
    expect(recordConfig("www.shop.example_A").alias).toEqual({
      name: "shop.example",
      zone_id: zone,
      evaluate_target_health: false,
    });
  });

  test.each([
    ["weighted.shop.example_A_blue_1", { set_identifier: "blue_1", weighted_routing_policy: { weight: 100 } }],
    ["weighted.shop.example_A_green", { weighted_routing_policy: { weight: 0 } }],
    ["latency.shop.example_A_europe", { latency_routing_policy: { region: "eu-west-1" } }],
    ["geo.shop.example_A_texas", { geolocation_routing_policy: { country: "US", subdivision: "TX" } }],
    ["geo.shop.example_A_rest", { geolocation_routing_policy: { country: "*" } }],
    ["near.shop.example_A_paris", { geoproximity_routing_policy: { bias: -10, coordinates: [{ latitude: "48.85" }] } }],
    ["multi.shop.example_A_one", { multivalue_answer_routing_policy: true }],
    ["cidr.shop.example_A_office", { cidr_routing_policy: { location_name: "office" } }],
    ["origin.shop.example_A_secondary", { failover_routing_policy: { type: "SECONDARY" }, records: ["192.0.2.11"] }],
    ["*.preview.shop.example_CNAME", { name: "*.preview.shop.example", ttl: 300 }],
    ["a\\100b.shop.example_A", { name: "a\\100b.shop.example", ttl: 0 }],
    ["shop.example_CAA", { records: ['0 issue "amazon.com"'] }],
    ["staging.shop.example_NS", { records: ["ns-1.example.net.", "ns-2.example.org."] }],
  ])("record %s holds its live values", (id, expected) => {
    expect(recordConfig(id)).toMatchObject(expected);
  });

  test("text values lose only their outer quotes", () => {
    const values = (name: string) =>
      plan.planned("aws_route53_record", `${ids.zoneId}_${name}.shop.example_TXT`).records;
    expect(values("mail._domainkey")).toEqual([LONG_TEXT]);
    expect(values("odd")).toEqual(["", 'say \\"${hi}\\"']);
  });

  test("records and zones that others manage stay out", () => {
    expect(["shop.example_SOA", "shop.example_NS"].map(recordOwner)).toEqual(["Route 53", "Route 53"]);
    expect(recordOwner("policy.shop.example_A")).toBe("traffic policy instance a1b2");
    for (const id of [
      "search.shop.example_A",
      "a-search.shop.example_TXT",
      "old.shop.example_A",
      "old.shop.example_TXT",
    ]) {
      expect(recordOwner(id)).toBe("external-dns");
    }
    expect(recordConfig("old.shop.example_MX").records).toEqual(["10 mail.shop.example"]);
    expect(entry("aws_route53_zone", extra.cloudMapZoneId)?.owner).toBe("servicediscovery.amazonaws.com");
  });

  test("health checks of each kind hold their live values", () => {
    const check = reference("aws_route53_health_check", ids.checkId, "id");
    expect(recordConfig("origin.shop.example_A_primary").health_check_id).toBe(check);
    expect(project.config("aws_route53_health_check", ids.checkId)).toMatchObject({
      type: "HTTPS_STR_MATCH",
      fqdn: "origin.shop.example",
      search_string: "ok",
      request_interval: 10,
      regions: ["eu-west-1", "us-east-1", "us-west-2"],
      tags: { Name: "origin" },
    });
    expect(project.config("aws_route53_health_check", ids.overallCheckId)).toMatchObject({
      child_healthchecks: [check],
      child_health_threshold: 1,
    });
    expect(project.config("aws_route53_health_check", extra.alarmCheckId)).toMatchObject({
      cloudwatch_alarm_name: "checkout-errors",
      invert_healthcheck: true,
    });
  });
});

describe("ACM", () => {
  test("requested certificates keep their names, key and validation", () => {
    expect(project.config("aws_acm_certificate", ids.certificateArn)).toEqual({
      domain_name: "shop.example",
      subject_alternative_names: ["*.shop.example", "shop.example"],
      validation_method: "DNS",
      tags: { Team: "storefront" },
    });
    expect(project.config("aws_acm_certificate", ids.ecCertificateArn).key_algorithm).toBe("EC_prime256v1");
    expect(project.config("aws_acm_certificate", extra.emailArn)).toMatchObject({
      validation_method: "EMAIL",
      validation_option: [{ domain_name: "mail.shop.example", validation_domain: "shop.example" }],
      options: { certificate_transparency_logging_preference: "DISABLED" },
    });
  });

  test("an uploaded certificate is imported without its key, and the report says so", () => {
    expect(project.config("aws_acm_certificate", extra.uploadedArn)).toEqual({ domain_name: "uploaded.shop.example" });
    expect(project.read("REPORT.md")).toContain("never returns its private key");
  });

  test("managed and timed-out certificates stay out", () => {
    expect(entry("aws_acm_certificate", extra.managedArn)?.owner).toBe("CLOUDFRONT");
    expect(entry("aws_acm_certificate", extra.expiredArn)?.status).toBe("unsupported");
  });
});

describe("CloudFront", () => {
  test("a distribution keeps the order of its behaviors, and refers to its policies", () => {
    const cachePolicy = reference("aws_cloudfront_cache_policy", ids.cachePolicyId, "id");
    expect(project.config("aws_cloudfront_distribution", ids.distributionId)).toMatchObject({
      aliases: ["shop.example", "www.shop.example"],
      http_version: "http2and3",
      origin: expect.arrayContaining([
        expect.objectContaining({
          origin_access_control_id: reference("aws_cloudfront_origin_access_control", ids.accessControlId, "id"),
        }),
        expect.objectContaining({ connection_attempts: 1, custom_header: [{ name: "X-Mode", value: "standby" }] }),
      ]),
      origin_group: [{ member: [{ origin_id: "origin" }, { origin_id: "standby" }] }],
      default_cache_behavior: {
        cache_policy_id: cachePolicy,
        response_headers_policy_id: reference("aws_cloudfront_response_headers_policy", ids.headersPolicyId, "id"),
      },
      ordered_cache_behavior: [
        {
          path_pattern: "/checkout/*",
          origin_request_policy_id: reference("aws_cloudfront_origin_request_policy", ids.requestPolicyId, "id"),
        },
        { path_pattern: "/assets/*", cache_policy_id: cachePolicy },
      ],
      custom_error_response: expect.arrayContaining([expect.objectContaining({ error_code: 404, response_code: 404 })]),
      viewer_certificate: { acm_certificate_arn: ids.certificateArn, ssl_support_method: "sni-only" },
    });
  });

  test("a distribution with legacy settings holds them", () => {
    expect(project.config("aws_cloudfront_distribution", extra.legacyId)).toMatchObject({
      enabled: false,
      default_cache_behavior: {
        default_ttl: 0,
        forwarded_values: { query_string: false, headers: ["Origin"], cookies: { whitelisted_names: ["id"] } },
        trusted_key_groups: ["group-1"],
        function_association: [{ event_type: "viewer-request" }],
        lambda_function_association: [{ include_body: true }],
      },
      logging_config: { bucket: "logs.s3.amazonaws.com", prefix: "cdn/" },
      restrictions: { geo_restriction: { restriction_type: "whitelist", locations: ["CA", "US"] } },
      viewer_certificate: { cloudfront_default_certificate: true },
    });
  });

  test("access controls and policies hold their live values", () => {
    expect(project.config("aws_cloudfront_origin_access_control", ids.accessControlId)).toMatchObject({
      name: "storefront-assets",
      signing_behavior: "always",
    });
    expect(project.config("aws_cloudfront_cache_policy", ids.cachePolicyId)).toMatchObject({
      default_ttl: 300,
      parameters_in_cache_key_and_forwarded_to_origin: {
        cookies_config: { cookie_behavior: "whitelist", cookies: { items: ["currency"] } },
        query_strings_config: { query_strings: { items: ["utm_medium", "utm_source"] } },
      },
    });
    expect(project.config("aws_cloudfront_origin_request_policy", ids.requestPolicyId).headers_config).toEqual({
      header_behavior: "whitelist",
      headers: { items: ["CloudFront-Viewer-Country"] },
    });
    expect(project.config("aws_cloudfront_response_headers_policy", ids.headersPolicyId)).toMatchObject({
      cors_config: { access_control_allow_credentials: false, access_control_max_age_sec: 600 },
      security_headers_config: { content_type_options: { override: false }, frame_options: { frame_option: "DENY" } },
      custom_headers_config: { items: [{ header: "Permissions-Policy", value: "camera=()" }] },
      remove_headers_config: { items: [{ header: "Server" }] },
    });
  });
});
