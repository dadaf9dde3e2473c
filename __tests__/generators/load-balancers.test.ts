import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { ElasticLoadBalancing } from "@aws-sdk/client-elastic-load-balancing";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { TEST_TARGET } from "../rig/env";
import { balancing, forwardTo, onPath, pairs, seed } from "../seeds/load-balancers";

const CLIENT_SECRET = "kept-by-the-identity-provider";
const ImageId = "ami-12c6146b";

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let more: Awaited<ReturnType<typeof addVariants>>;
let managed: Awaited<ReturnType<typeof addManagedTargets>>;
let project: Project;
let plan: Plan;

async function addVariants() {
  const { balancer, group, listener, rule } = balancing(account);
  const { VpcId, Subnets, SecurityGroups } = ids.place;
  const Certificates = [{ CertificateArn: ids.certificate }];
  const admin = await balancer(
    { Name: "admin", Scheme: "internal", Subnets, SecurityGroups },
    {
      "access_logs.s3.enabled": true,
      "access_logs.s3.bucket": "access-logs",
      "access_logs.s3.prefix": "admin",
      "connection_logs.s3.bucket": "switched-off",
      "health_check_logs.s3.enabled": true,
      "health_check_logs.s3.bucket": "health-logs",
      "client_keep_alive.seconds": 600,
      "routing.http2.enabled": false,
      "routing.http.desync_mitigation_mode": "strictest",
      "routing.http.xff_header_processing.mode": "preserve",
      "routing.http.xff_client_port.enabled": true,
      "routing.http.preserve_host_header.enabled": true,
      "routing.http.x_amzn_tls_version_and_cipher_suite.enabled": true,
      "waf.fail_open.enabled": true,
      "zonal_shift.config.enabled": true,
    },
  );
  await account
    .client(ElasticLoadBalancingV2)
    .modifyCapacityReservation({ LoadBalancerArn: admin, MinimumLoadBalancerCapacity: { CapacityUnits: 100 } });
  const grpc = await group(
    {
      Name: "grpc",
      VpcId,
      Protocol: "HTTPS",
      Port: 50051,
      ProtocolVersion: "GRPC",
      Matcher: { GrpcCode: "0-5" },
      TargetControlPort: 3000,
    },
    {
      "stickiness.enabled": true,
      "stickiness.type": "app_cookie",
      "stickiness.app_cookie.cookie_name": "cart",
      "slow_start.duration_seconds": 45,
      "load_balancing.algorithm.type": "least_outstanding_requests",
      "load_balancing.cross_zone.enabled": false,
      "target_group_health.dns_failover.minimum_healthy_targets.percentage": 50,
    },
  );
  const checkedFunction = await group(
    { Name: "checked-function", TargetType: "lambda", HealthCheckEnabled: true, HealthCheckPath: "/ready" },
    { "lambda.multi_value_headers.enabled": true },
  );
  const issuer = "https://login.example.com";
  const signIn = await listener(
    {
      ...{ LoadBalancerArn: admin, Protocol: "HTTPS", Port: 443, Certificates },
      MutualAuthentication: { Mode: "passthrough" },
      DefaultActions: [
        { ...forwardTo(grpc), Order: 20 },
        {
          Type: "authenticate-oidc",
          Order: 10,
          AuthenticateOidcConfig: {
            ...{ Issuer: issuer, ClientId: "admin", ClientSecret: CLIENT_SECRET, SessionTimeout: 3600 },
            ...{
              AuthorizationEndpoint: `${issuer}/auth`,
              TokenEndpoint: `${issuer}/token`,
              UserInfoEndpoint: `${issuer}/me`,
            },
            AuthenticationRequestExtraParams: { loginHint: "staff" },
          },
        },
      ],
    },
    { "routing.http.response.server.enabled": false, "routing.http.request.x_amzn_tls_version.header_name": "X-Tls" },
  );
  const TrustStoreArn = `arn:aws:elasticloadbalancing:us-east-1:${account.id}:truststore/devices/0123456789abcdef`;
  const verifying = await listener({
    ...{ LoadBalancerArn: admin, Protocol: "HTTPS", Port: 8443, Certificates },
    MutualAuthentication: {
      Mode: "verify",
      TrustStoreArn,
      IgnoreClientCertificateExpiry: true,
      AdvertiseTrustStoreCaNames: "on",
    },
    DefaultActions: [
      {
        Type: "fixed-response",
        FixedResponseConfig: { StatusCode: "403", ContentType: "text/plain", MessageBody: "No ${entry}" },
      },
    ],
  });
  const weighted = await listener({
    ...{ LoadBalancerArn: admin, Protocol: "HTTP", Port: 8080 },
    DefaultActions: [
      {
        Type: "forward",
        ForwardConfig: {
          TargetGroups: [
            { TargetGroupArn: ids.pages, Weight: 1 },
            { TargetGroupArn: ids.canary, Weight: 0 },
          ],
          TargetGroupStickinessConfig: { Enabled: false, DurationSeconds: 3600 },
        },
      },
    ],
  });
  const tokenRule = await rule({
    ...{ ListenerArn: signIn, Priority: 1 },
    Conditions: [
      { Field: "path-pattern", PathPatternConfig: { RegexValues: ["^/api/v\\d+/"] } },
      { Field: "http-header", HttpHeaderConfig: { HttpHeaderName: "X-Client", Values: ["app"] } },
      { Field: "http-request-method", HttpRequestMethodConfig: { Values: ["GET"] } },
      { Field: "query-string", QueryStringConfig: { Values: [{ Key: "v", Value: "2" }, { Value: "beta" }] } },
      { Field: "source-ip", SourceIpConfig: { Values: ["10.0.0.0/8"] } },
    ],
    Transforms: [{ Type: "url-rewrite", UrlRewriteConfig: { Rewrites: [{ Regex: "^/api/(.*)", Replace: "/$1" }] } }],
    Actions: [
      {
        Type: "jwt-validation",
        Order: 1,
        JwtValidationConfig: {
          ...{ Issuer: issuer, JwksEndpoint: `${issuer}/keys` },
          AdditionalClaims: [{ Name: "role", Format: "single-string", Values: ["staff"] }],
        },
      },
      { ...forwardTo(checkedFunction), Order: 2 },
    ],
  });
  const UserPoolArn = `arn:aws:cognito-idp:us-east-1:${account.id}:userpool/us-east-1_staff`;
  const cognitoRule = await rule({
    ...{ ListenerArn: signIn, Priority: 2, Conditions: [onPath("/old/*")] },
    Actions: [
      {
        Type: "authenticate-cognito",
        Order: 1,
        AuthenticateCognitoConfig: { UserPoolArn, UserPoolClientId: "web", UserPoolDomain: "staff" },
      },
      { Type: "redirect", Order: 2, RedirectConfig: { Path: "/", Query: "", StatusCode: "HTTP_302" } },
    ],
  });

  const pinned = await balancer(
    {
      Name: "pinned",
      Type: "network",
      Scheme: "internal",
      SubnetMappings: [{ SubnetId: Subnets[1], PrivateIPv4Address: "10.60.1.10" }],
    },
    { "dns_record.client_routing_policy": "availability_zone_affinity", "secondary_ips.auto_assigned.per_subnet": 2 },
  );
  const streams = await group(
    { Name: "streams", VpcId, Protocol: "TCP", Port: 9092, TargetType: "ip" },
    {
      "stickiness.enabled": true,
      "preserve_client_ip.enabled": true,
      "proxy_protocol_v2.enabled": true,
      "deregistration_delay.connection_termination.enabled": true,
      "target_health_state.unhealthy.connection_termination.enabled": false,
      "target_health_state.unhealthy.draining_interval_seconds": 120,
    },
  );
  const syslog = await group({ Name: "syslog", VpcId, Protocol: "UDP", Port: 514 }, { "stickiness.enabled": true });
  const onPinned = { LoadBalancerArn: pinned, DefaultActions: [forwardTo(streams)] };
  const tls = await listener({ ...onPinned, Protocol: "TLS", Port: 9094, Certificates, AlpnPolicy: ["HTTP2Only"] });
  const patient = await listener({ ...onPinned, Protocol: "TCP", Port: 9092 }, { "tcp.idle_timeout.seconds": 900 });
  const spare = await group({ Name: "spare", VpcId, Protocol: "TCP", Port: 9092, TargetType: "ip" });
  const TargetGroups = [streams, spare].map((TargetGroupArn) => ({ TargetGroupArn, Weight: 1 }));
  const sticky = await listener({
    ...{ LoadBalancerArn: pinned, Protocol: "TCP", Port: 9093 },
    DefaultActions: [
      { Type: "forward", ForwardConfig: { TargetGroups, TargetGroupStickinessConfig: { Enabled: true } } },
    ],
  });
  await listener({ LoadBalancerArn: pinned, Protocol: "UDP", Port: 514, DefaultActions: [forwardTo(syslog)] });
  return {
    admin,
    grpc,
    checkedFunction,
    signIn,
    verifying,
    weighted,
    tokenRule,
    cognitoRule,
    pinned,
    streams,
    syslog,
    tls,
    patient,
    sticky,
  };
}

/** Targets and traffic that Auto Scaling, ECS and CodeDeploy manage, beside an instance that the user registered. */
async function addManagedTargets() {
  const { balancer, group, listener, rule } = balancing(account);
  const { VpcId, Subnets, SecurityGroups } = ids.place;
  const http = (Name: string) =>
    group({ Name, VpcId, Protocol: "HTTP", Port: 80, TargetType: Name === "scaled" ? "instance" : "ip" });
  const [scaled, blue, green, deployed] = [
    await http("scaled"),
    await http("blue"),
    await http("green"),
    await http("deployed"),
  ];
  const classic = account.client(ElasticLoadBalancing);
  const Listeners = [{ Protocol: "TCP", LoadBalancerPort: 25, InstanceProtocol: "TCP", InstancePort: 25 }];
  await classic.createLoadBalancer({ LoadBalancerName: "scaled", Subnets, SecurityGroups, Listeners });
  await classic.modifyLoadBalancerAttributes({
    LoadBalancerName: "scaled",
    LoadBalancerAttributes: {
      CrossZoneLoadBalancing: { Enabled: true },
      AccessLog: { Enabled: true, S3BucketName: "access-logs", EmitInterval: 5 },
      AdditionalAttributes: pairs({ "elb.http.desyncmitigationmode": "monitor" }),
    },
  });
  const scaling = account.client(AutoScaling);
  await scaling.createLaunchConfiguration({ LaunchConfigurationName: "web", ImageId, InstanceType: "t3.micro" });
  await scaling.createAutoScalingGroup({
    ...{
      AutoScalingGroupName: "web",
      LaunchConfigurationName: "web",
      MinSize: 1,
      MaxSize: 1,
      VPCZoneIdentifier: Subnets[0],
    },
    ...{ TargetGroupARNs: [scaled], LoadBalancerNames: ["scaled"] },
  });
  const { Instances } = await account
    .client(EC2)
    .runInstances({ ImageId, MinCount: 1, MaxCount: 1, SubnetId: Subnets[0] });
  const instance = Instances![0]!.InstanceId!;
  await classic.registerInstancesWithLoadBalancer({
    LoadBalancerName: ids.classic,
    Instances: [{ InstanceId: instance }],
  });
  const policy = { LoadBalancerName: ids.classic, PolicyName: "sticky" };
  await classic.createLBCookieStickinessPolicy(policy);
  await classic.setLoadBalancerPoliciesOfListener({ ...policy, LoadBalancerPort: 443, PolicyNames: ["sticky"] });

  const onAdmin = { LoadBalancerArn: more.admin, Protocol: "HTTP" } as const;
  const deployedListener = await listener({ ...onAdmin, Port: 81, DefaultActions: [forwardTo(deployed)] });
  const TargetGroups = [
    { TargetGroupArn: blue, Weight: 100 },
    { TargetGroupArn: green, Weight: 0 },
  ];
  const shiftedRule = await rule({
    ...{ ListenerArn: deployedListener, Priority: 1, Conditions: [onPath("/cart")] },
    Actions: [{ Type: "forward", ForwardConfig: { TargetGroups } }],
  });
  const ecs = account.client(ECS);
  await ecs.createCluster({ clusterName: "apps" });
  const container = { containerName: "app", containerPort: 80 };
  const advancedConfiguration = { alternateTargetGroupArn: green, productionListenerRule: shiftedRule };
  await ecs.createService({
    cluster: "apps",
    serviceName: "cart",
    loadBalancers: [{ ...container, targetGroupArn: blue, advancedConfiguration }],
  });
  await ecs.createService({
    ...{ cluster: "apps", serviceName: "account", deploymentController: { type: "CODE_DEPLOY" } },
    loadBalancers: [{ ...container, targetGroupArn: deployed }],
  });
  await account
    .client(ElasticLoadBalancingV2)
    .registerTargets({ TargetGroupArn: green, Targets: [{ Id: "10.60.0.77", Port: 80 }] });
  const express = await balancer({ Name: "ecs-express-gateway", Subnets, Tags: pairs({ AmazonECSManaged: true }) });
  return { scaled, green, instance, deployedListener, shiftedRule, express };
}

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  more = await addVariants();
  managed = await addManagedTargets();
  project = await importProject(account, ["--types", "full", "--resources", "alb,elb,eni,eip"]);
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const reference = (type: string, id: string, attribute = "arn") => `\${${project.address(type, id)}.${attribute}}`;
const groupArn = (id: string) => reference("aws_lb_target_group", id);
const ignored = (type: string, id: string) => project.config(type, id).lifecycle?.ignore_changes ?? [];
const entries = (type: string, start = "") =>
  project.manifest().ledger.filter((entry) => entry.type === type && entry.id.startsWith(start));

describe("load balancers", () => {
  test("hold what was chosen and none of AWS's defaults", () => {
    expect(project.config("aws_lb", ids.storefront)).toEqual({
      name: "storefront",
      subnets: expect.arrayContaining(ids.place.Subnets),
      security_groups: ids.place.SecurityGroups,
      enable_deletion_protection: true,
      idle_timeout: 120,
      drop_invalid_header_fields: true,
      tags: { Team: "web" },
    });
    expect(project.config("aws_lb", ids.inspection)).toMatchObject({ load_balancer_type: "gateway" });
  });

  test("hold every attribute, and only the logs that are on", () => {
    const config = project.config("aws_lb", more.admin);
    expect(config).toMatchObject({
      internal: true,
      access_logs: { enabled: true, bucket: "access-logs", prefix: "admin" },
      health_check_logs: { enabled: true, bucket: "health-logs" },
      minimum_load_balancer_capacity: { capacity_units: 100 },
      client_keep_alive: 600,
      enable_http2: false,
      desync_mitigation_mode: "strictest",
      xff_header_processing_mode: "preserve",
      enable_zonal_shift: true,
    });
    expect(config).not.toHaveProperty("connection_logs");
  });

  test("keep their fixed addresses", () => {
    expect(project.config("aws_lb", ids.partners)).toMatchObject({
      enable_cross_zone_load_balancing: true,
      subnet_mapping: [{ subnet_id: ids.place.Subnets[0], allocation_id: expect.stringMatching(/^\$\{aws_eip\./) }],
    });
    expect(project.config("aws_lb", more.pinned)).toMatchObject({
      subnet_mapping: [{ private_ipv4_address: "10.60.1.10" }],
      dns_record_client_routing_policy: "availability_zone_affinity",
      secondary_ips_auto_assigned_per_subnet: 2,
    });
  });

  test("of the classic kind list the instances that the user registered, and no others", () => {
    expect(project.config("aws_elb", ids.classic)).toMatchObject({
      internal: true,
      instances: [managed.instance],
      listener: [
        {
          lb_port: 443,
          lb_protocol: "https",
          instance_protocol: "http",
          instance_port: 8000,
          ssl_certificate_id: ids.certificate,
        },
      ],
      health_check: { target: "HTTP:8000/ping", interval: 20 },
      cross_zone_load_balancing: false,
      connection_draining: true,
      connection_draining_timeout: 60,
      tags: { Team: "finance" },
    });
    expect(project.read("REPORT.md")).toContain("not in the code: sticky");
    const scaled = project.config("aws_elb", "scaled");
    expect(scaled).toMatchObject({
      desync_mitigation_mode: "monitor",
      access_logs: { bucket: "access-logs", interval: 5 },
    });
    expect(scaled).not.toHaveProperty("instances");
    expect(plan.planned("aws_elb", "scaled").instances).toHaveLength(1);
  });
});

describe("target groups", () => {
  test("of a function read back an empty health-check port and protocol, and the code has neither", () => {
    for (const id of [ids.thumbnails, more.checkedFunction]) {
      expect(plan.planned("aws_lb_target_group", id).health_check).toMatchObject([{ port: "", protocol: "" }]);
    }
    const lifecycle = { ignore_changes: ["deregistration_delay", "proxy_protocol_v2", "slow_start"] };
    expect(project.config("aws_lb_target_group", ids.thumbnails)).toEqual({
      name: "storefront-thumbnails",
      target_type: "lambda",
      lifecycle,
    });
    expect(project.config("aws_lb_target_group", more.checkedFunction)).toEqual({
      name: "checked-function",
      target_type: "lambda",
      lambda_multi_value_headers_enabled: true,
      health_check: {
        path: "/ready",
        matcher: "200",
        interval: 35,
        timeout: 30,
        healthy_threshold: 5,
        unhealthy_threshold: 2,
      },
      lifecycle,
    });
  });

  test("for HTTP hold their settings and no block of another protocol", () => {
    expect(project.config("aws_lb_target_group", ids.pages)).toEqual({
      ...{ name: "storefront-pages", target_type: "ip", vpc_id: ids.place.VpcId, port: 8080, protocol: "HTTP" },
      deregistration_delay: "30",
      health_check: {
        path: "/health",
        matcher: "200",
        interval: 15,
        timeout: 5,
        healthy_threshold: 2,
        unhealthy_threshold: 2,
      },
      stickiness: expect.objectContaining({ type: "lb_cookie", cookie_duration: 3600 }),
    });
    expect(project.config("aws_lb_target_group", more.grpc)).toMatchObject({
      protocol_version: "GRPC",
      target_control_port: 3000,
      slow_start: 45,
      load_balancing_algorithm_type: "least_outstanding_requests",
      load_balancing_cross_zone_enabled: "false",
      health_check: { protocol: "HTTPS", matcher: "0-5" },
      stickiness: { type: "app_cookie", cookie_name: "cart" },
      target_group_health: { dns_failover: { minimum_healthy_targets_percentage: "50" } },
    });
  });

  test("for other protocols hold theirs", () => {
    expect(project.config("aws_lb_target_group", more.streams)).toMatchObject({
      preserve_client_ip: "true",
      proxy_protocol_v2: true,
      connection_termination: true,
      stickiness: { type: "source_ip" },
      target_health_state: [{ enable_unhealthy_connection_termination: false, unhealthy_draining_interval: 120 }],
    });
    expect(project.config("aws_lb_target_group", ids.firewalls).target_failover).toEqual([
      { on_deregistration: "rebalance", on_unhealthy: "rebalance" },
    ]);
    expect(project.config("aws_lb_target_group", ids.chained)).toMatchObject({ target_type: "alb", port: 443 });
  });
});

describe("listeners and rules", () => {
  test("forward to references", () => {
    expect(project.config("aws_lb_listener", ids.https)).toEqual({
      load_balancer_arn: reference("aws_lb", ids.storefront),
      ...{
        port: 443,
        protocol: "HTTPS",
        certificate_arn: ids.certificate,
        ssl_policy: "ELBSecurityPolicy-TLS13-1-2-2021-06",
      },
      routing_http_response_strict_transport_security_header_value: "max-age=31536000",
      default_action: [
        {
          type: "forward",
          target_group_arn: groupArn(ids.pages),
          forward: { target_group: [{ arn: groupArn(ids.pages) }] },
        },
      ],
    });
    expect(project.config("aws_lb_listener", ids.geneve).default_action).toEqual([
      { type: "forward", target_group_arn: groupArn(ids.firewalls) },
    ]);
    expect(project.config("aws_lb_listener_rule", ids.thumbnailRule)).toMatchObject({
      listener_arn: reference("aws_lb_listener", ids.https),
      priority: 10,
      condition: [{ path_pattern: { values: ["/thumbnails/*"] } }],
      action: [{ forward: { target_group: [{ arn: groupArn(ids.thumbnails) }] } }],
    });
  });

  test("keep weights, a weight of 0 too, and stickiness", () => {
    const { forward } = project.config("aws_lb_listener_rule", ids.canaryRule).action[0];
    expect(forward.stickiness).toEqual({ enabled: true, duration: 600 });
    expect(forward.target_group).toContainEqual({ arn: groupArn(ids.canary), weight: 10 });
    expect(project.config("aws_lb_listener", more.weighted).default_action[0].forward.target_group).toContainEqual({
      arn: groupArn(ids.canary),
      weight: 0,
    });
    expect(ignored("aws_lb_listener_rule", ids.canaryRule)).toEqual([]);
    expect(ignored("aws_lb_listener", more.sticky)).toEqual(["default_action[0].forward[0].stickiness"]);
  });

  test("hold each kind of action, condition and setting", () => {
    expect(project.config("aws_lb_listener", ids.redirect).default_action).toEqual([
      { type: "redirect", redirect: { protocol: "HTTPS", port: "443", status_code: "HTTP_301" } },
    ]);
    expect(plan.planned("aws_lb_listener", more.verifying).default_action[0].fixed_response[0].message_body).toBe(
      "No ${entry}",
    );
    expect(project.config("aws_lb_listener", more.verifying).mutual_authentication).toMatchObject({
      mode: "verify",
      ignore_client_certificate_expiry: true,
      advertise_trust_store_ca_names: "on",
    });
    expect(project.config("aws_lb_listener", more.tls).alpn_policy).toBe("HTTP2Only");
    expect(project.config("aws_lb_listener", more.patient).tcp_idle_timeout_seconds).toBe(900);
    const rule = project.config("aws_lb_listener_rule", more.tokenRule);
    expect(rule.condition).toHaveLength(5);
    expect(rule.condition).toContainEqual({ path_pattern: { regex_values: ["^/api/v\\d+/"] } });
    expect(rule.transform).toEqual([
      { type: "url-rewrite", url_rewrite_config: { rewrite: { regex: "^/api/(.*)", replace: "/$1" } } },
    ]);
    expect(rule.action[0].jwt_validation.additional_claim).toEqual([
      { name: "role", format: "single-string", values: ["staff"] },
    ]);
    expect(project.config("aws_lb_listener_rule", more.cognitoRule).action).toMatchObject([
      { authenticate_cognito: { user_pool_domain: "staff" } },
      { redirect: { path: "/", query: "" } },
    ]);
  });

  test("get a placeholder for the OIDC client secret, with a warning in the code and in the report", () => {
    expect(project.config("aws_lb_listener", more.signIn)).toMatchObject({
      routing_http_response_server_enabled: false,
      routing_http_request_x_amzn_tls_version_header_name: "X-Tls",
      default_action: [
        {
          order: 10,
          authenticate_oidc: {
            client_secret: "REPLACE_ME",
            session_timeout: 3600,
            authentication_request_extra_params: { loginHint: expect.stringContaining(btoa("staff")) },
          },
        },
        { order: 20, type: "forward" },
      ],
    });
    expect(ignored("aws_lb_listener", more.signIn)).toContain("default_action[0].authenticate_oidc[0].client_secret");
    for (const text of [project.source(), project.read("REPORT.md")])
      expect(text).toContain("replace this placeholder and stop ignoring it before you change");
  });

  test("import extra certificates, but neither the default certificate nor the default rule", () => {
    const id = `${ids.https}_${ids.outletCertificate}`;
    expect(project.config("aws_lb_listener_certificate", id)).toEqual({
      listener_arn: reference("aws_lb_listener", ids.https),
      certificate_arn: ids.outletCertificate,
    });
    const count = (type: string) => project.manifest().resources.filter((resource) => resource.type === type).length;
    expect([count("aws_lb_listener_certificate"), count("aws_lb_listener_rule")]).toEqual([1, 5]);
  });
});

describe("ownership", () => {
  test("controllers keep their load balancers, with listeners and target groups", () => {
    const controller = [{ status: "skipped", owner: "AWS Load Balancer Controller" }];
    expect(entries("aws_lb", ids.ingress)).toMatchObject(controller);
    expect(entries("aws_lb_target_group", ids.pods)).toMatchObject(controller);
    expect(entries("aws_lb_listener", ids.ingressListener)).toMatchObject(controller);
    expect(entries("aws_lb", managed.express)).toMatchObject([{ status: "skipped", owner: "ECS Express Mode" }]);
  });

  test("no interface of a load balancer is imported", () => {
    expect(entries("aws_network_interface").filter(({ owner }) => /Load Balanc|ELB/i.test(owner ?? ""))).toHaveLength(
      16,
    );
    expect(project.source()).not.toContain('description: "ELB ');
  });

  test("a registered target is reported as unsupported only if it is the user's", () => {
    const targetsOf = (group: string) => entries("aws_lb_target_group_attachment", group);
    const own = { status: "unsupported", id: `${ids.pages},10.60.0.25,8080` };
    // The newest provider imports it.
    expect(targetsOf(ids.pages)).toMatchObject(TEST_TARGET ? [] : [own]);
    expect(targetsOf(managed.scaled)).toMatchObject([{ status: "skipped", owner: "Auto Scaling" }]);
    expect(targetsOf(managed.green)).toMatchObject([{ status: "skipped", owner: "ECS" }]);
  });
});

test("the plan after apply is empty, even when deployments have moved the traffic", async () => {
  await project.apply();
  const elb = account.client(ElasticLoadBalancingV2);
  await elb.modifyListener({ ListenerArn: managed.deployedListener, DefaultActions: [forwardTo(managed.green)] });
  await elb.modifyRule({ RuleArn: managed.shiftedRule, Actions: [forwardTo(managed.green)] });
  expect(await project.plan()).toMatchObject({ imports: 0, problems: [] });
});

test("a target group that is deleted during the scan does not cost the others of its batch their tags", async () => {
  const { group } = balancing(account);
  const doomed = await group({ Name: "doomed", TargetType: "lambda" });
  account.intercept((call) =>
    call.action === "DescribeTags" && Object.values(call.params).includes(doomed)
      ? call.fail("TargetGroupNotFound")
      : undefined,
  );
  const { resources, ledger } = (await importProject(account, ["--resources", "aws_lb_target_group"])).manifest();
  expect(resources.map(({ importId }) => importId)).toContain(ids.pages);
  expect(ledger).toContainEqual(expect.objectContaining({ id: ids.pods, owner: "AWS Load Balancer Controller" }));
  expect(ledger).toContainEqual(expect.objectContaining({ id: doomed, reason: expect.stringContaining("deleted") }));
});
