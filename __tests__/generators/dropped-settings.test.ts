import { distribution } from "../../generators/cloudfront/distribution";
import { compositeAlarm } from "../../generators/cloudwatch/composite-alarm";
import { metricAlarm } from "../../generators/cloudwatch/metric-alarm";
import { privateInterface } from "../../generators/directconnect/list-dx";
import { launchTemplate } from "../../generators/ec2/launch-template";
import { service } from "../../generators/ecs/ecs-service";
import { nodeGroup } from "../../generators/eks/node-group";
import { classicLoadBalancer } from "../../generators/elb/classic-load-balancer";
import { eventTarget } from "../../generators/eventbridge/event-target";
import { logMetricFilter } from "../../generators/logs/log-metric-filter";
import { logSubscriptionFilter } from "../../generators/logs/log-subscription-filter";
import { dbOptionGroup } from "../../generators/rds/db-option-group";
import { record } from "../../generators/route53/record";
import { bucketObjectLock } from "../../generators/s3/bucket-object-lock-configuration";
import { topicSubscription } from "../../generators/sns/topic-subscription";
import { parameter } from "../../generators/ssm/parameter";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { hasArgumentOf } from "../../src/model/schema";
import { bodyOf, withReading } from "../../src/survey/provider/describe-state";

// moto has none of these settings, so the generators are given AWS's replies directly.

const self = "111111111111";
const hasIn = ({ type }) => hasArgumentOf({ type, catalog: defaultCatalog });
const verdict = (generator, listed: object, output: object = {}) =>
  generator.owner(listed, new Session(async () => ({ output })).port(self, "aws", "us-east-1"), hasIn(generator));
const ofDistribution = (DistributionConfig: object) => verdict(distribution, { Id: "E1" }, { DistributionConfig });
const ofOrigin = (origin: object) => ofDistribution({ Origins: { Items: [origin] } });
const ofTemplate = (LaunchTemplateData: object) =>
  verdict(
    launchTemplate,
    { LaunchTemplateId: "lt-1" },
    { LaunchTemplateVersions: [{ LaunchTemplateId: "lt-1", LaunchTemplateData }] },
  );
const tagsSent = (Enabled: boolean) => ({ ActionConfiguration: { AlarmTagsPropagation: { Enabled } } });

test.each<[string, () => unknown]>([
  ["mutual TLS with viewers", () => ofDistribution({ ViewerMtlsConfig: { Mode: "required" } })],
  [
    "mutual TLS with an origin",
    () => ofOrigin({ CustomOriginConfig: { OriginMtlsConfig: { ClientCertificateArn: "arn" } } }),
  ],
  ["connection function", () => ofDistribution({ ConnectionFunctionAssociation: { Id: "cf1" } })],
  ["cache tags", () => ofDistribution({ CacheTagConfig: { HeaderName: "x-tags" } })],
  ["HTTP/2", () => ofOrigin({ VpcOriginConfig: { OriginHttpVersion: "http2" } })],
  ["read timeout", () => ofOrigin({ S3OriginConfig: { OriginReadTimeout: 60 } })],
  ["another account", () => ofOrigin({ VpcOriginConfig: { OwnerAccountId: "222222222222" } })],
  ["media quality", () => ofDistribution({ OriginGroups: { Items: [{ SelectionCriteria: "media-quality-based" }] } })],
  ["evaluation window", () => verdict(metricAlarm, { EvaluationWindow: { WallClockWindow: {} } })],
  ["warm-up", () => verdict(metricAlarm, { WarmUpConfiguration: { WarmUpPeriodDurationInMinutes: 5 } })],
  ["tags in notifications", () => verdict(compositeAlarm, tagsSent(true))],
  ["system fields", () => verdict(logMetricFilter, { emitSystemFieldDimensions: ["@aws.region"] })],
  ["field selection", () => verdict(logSubscriptionFilter, { fieldSelectionCriteria: '@aws.region = "x"' })],
  ["transformed logs", () => verdict(logSubscriptionFilter, { applyOnTransformedLogs: true })],
  ["nested virtualization", () => ofTemplate({ CpuOptions: { NestedVirtualization: "enabled" } })],
  ["ENA queue count", () => ofTemplate({ NetworkInterfaces: [{ EnaQueueCount: 8 }] })],
  ["reference id", () => verdict(eventTarget, { EcsParameters: { ReferenceId: "nightly" } })],
  ["Availability Zone", () => verdict(record, { record: { Type: "A", AZAffinity: { LocationType: "Global" } } })],
  ["event hold", () => verdict(bucketObjectLock, { DefaultEventHold: { Days: 1 } })],
  ["hides the password", () => verdict(topicSubscription, { Endpoint: "https://shop:****@example.com/hook" })],
  ["when it expires", () => verdict(parameter, { Type: "String", Policies: [{ PolicyType: "Expiration" }] })],
  ["transit interface", () => verdict(privateInterface, { virtualInterfaceType: "transit" })],
])("an object is left out with the reason: %s", async (reason, judge) => {
  expect(await judge()).toEqual({ kind: "unsupported", reason: expect.stringContaining(reason) });
});

test("the stock values of those settings rule nothing out", async () => {
  const verdicts = await Promise.all([
    ofDistribution({ ViewerMtlsConfig: {}, OriginGroups: { Items: [{ SelectionCriteria: "default" }] } }),
    ofOrigin({ S3OriginConfig: { OriginReadTimeout: 30 } }),
    ofOrigin({ VpcOriginConfig: { OwnerAccountId: self, OriginHttpVersion: "http1.1" } }),
    verdict(metricAlarm, { EvaluationWindow: { SlidingWindow: {} }, ...tagsSent(false) }),
    verdict(logSubscriptionFilter, { applyOnTransformedLogs: false, emitSystemFields: [] }),
    ofTemplate({
      CpuOptions: { NestedVirtualization: "disabled" },
      NetworkPerformanceOptions: { BandwidthWeighting: "default" },
    }),
    verdict(topicSubscription, { Endpoint: "https://example.com/hook" }),
    verdict(parameter, { Type: "String", Policies: [{ PolicyType: "NoChangeNotification" }] }),
  ]);
  expect(verdicts.filter(Boolean)).toEqual([]);
});

test.each([
  ["listener", classicLoadBalancer, { ListenerDescriptions: [{ PolicyNames: ["sticky"] }] }],
  ["update_config", nodeGroup, { updateConfig: { updateStrategy: "MINIMAL" } }],
  ["deployment_configuration", service, { deploymentConfiguration: { lifecycleHooks: [{}] } }],
  [
    "service_connect_configuration",
    service,
    { deployments: [{ status: "PRIMARY", serviceConnectConfiguration: { accessLogConfiguration: {} } }] },
  ],
])("%s is ignored only where a change to it would drop a setting", (path, generator, live) => {
  expect(generator.ignore(live, hasIn(generator))[path]).toContain("would drop");
  expect(generator.ignore({}, hasIn(generator))[path]).toBeUndefined();
});

test("an option's masked password is not in the code, and no update sends the option", () => {
  const live = {
    group: { Options: [{ OptionName: "OEM_AGENT", OptionSettings: [{ Name: "PASSWORD", Value: "****" }] }] },
  };
  expect(JSON.stringify(dbOptionGroup.config(live))).not.toContain("****");
  expect(dbOptionGroup.ignore(live).option).toContain("masks");
});

describe("what the provider reads", () => {
  test.each([
    ["aws_mq_broker", { auto_minor_version_upgrade: true, engine_version: "3.13" }, "engine_version", true],
    ["aws_mq_broker", { auto_minor_version_upgrade: false, engine_version: "3.13" }, "engine_version", false],
    ["aws_memorydb_cluster", { auto_minor_version_upgrade: true, engine_version: "7.1" }, "engine_version", true],
    [
      "aws_dms_replication_instance",
      { auto_minor_version_upgrade: true, engine_version: "3.5" },
      "engine_version",
      true,
    ],
    ["aws_neptune_cluster", { engine_version: "1.3.2.1" }, "engine_version", true],
    ["aws_redshift_cluster", { allow_version_upgrade: true }, "cluster_version", true],
    ["aws_redshift_cluster", { allow_version_upgrade: false }, "cluster_version", false],
    // This type only reports its version.
    [
      "aws_docdb_cluster_instance",
      { auto_minor_version_upgrade: true, engine_version: "5.0" },
      "engine_version",
      false,
    ],
  ])("%s with %j ignores %s: %s", (type, state, path, isIgnored) => {
    expect(path in (bodyOf({ type, catalog: defaultCatalog }, state).ignore ?? {})).toBe(isIgnored);
  });

  test.each([
    ['{"Parameters":{"Size":{"Type":"Number"}},"Resources":{}}', "unsupported"],
    ["Parameters:\n  Size: { Type: Number }\nResources:\n  A: { Name: !Ref Size }\n", "unsupported"],
    ['{"Resources":{"Inner":{"Properties":{"Parameters":{"Size":1}}}}}', undefined],
  ])("a stack with the template %j is %s", (template_body, kind) => {
    const sighting = {
      type: "aws_cloudformation_stack",
      importId: "alerts",
      catalog: defaultCatalog,
      exposes: {},
      tags: new Map(),
    };
    expect(withReading(sighting, { kind: "read", state: { template_body } }).verdict?.kind).toBe(kind);
  });
});
