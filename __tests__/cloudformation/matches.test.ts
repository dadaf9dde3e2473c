import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDeclarations, propertiesOf } from "../../generators/cloudformation/declarations";
import { matches, matchesByProperties } from "../../generators/cloudformation/matches";
import { memberFinder, type Member } from "../../generators/cloudformation/members";
import { parentProperties } from "../../generators/cloudformation/parts";
import { counterparts } from "../../generators/cloudformation/types";
import type { Aws } from "../../generators/kit";
import { parsePlaceholder, placeholder } from "../../generators/kit/listed/template";
import { typesBy } from "../../generators/tables/facts";
import { conversionOf } from "../../src/catalog/cloudformation";
import { whyNoObject } from "../../src/cloudformation/adopt/unmatched";
import { withAncestors } from "../../src/survey/discover/scan";
import { publishedTypes, specificationOf } from "../../tools/cloudformation/spec";
import { loadRecords } from "../../tools/generator-records";
import { examples } from "./member-examples";

const discovered = new Map(
  loadRecords().generators.flatMap(({ record }) => (record.unimportable ? [] : [[record.type, record] as const])),
);
const namedBy = (type: string) => [
  ...(counterparts.get(type) ?? []),
  ...(matches.get(type) ?? []).map((one) => one.type),
];
const lineageOf = (type: string) => withAncestors([discovered.get(type)!]).map((one) => one.type);

function memberOf(type: string, physicalId: string, Properties: object = {}): Member {
  const properties = propertiesOf({ Parameters: {}, Resources: { It: { Properties } } }, "It", new Map());
  return { stackName: "app", logicalId: "It", type, physicalId, properties };
}

const verdictOf = (type: string) => whyNoObject(memberOf(type, "x"), { members: [] });

test("each discovered type that a CloudFormation type converts to is matched to it, or has a parent that is", () => {
  const aliases = typesBy("sameAs");
  const gaps = publishedTypes().flatMap((name) =>
    (conversionOf(name)?.targets ?? [])
      .map(({ type }) => [type, ...(aliases[type] ?? [])].filter((one) => discovered.has(one)))
      .filter((types) => types.length > 0 && !types.flatMap(lineageOf).some((one) => namedBy(name).includes(one)))
      .map(([type]) => `${name} ${type}`),
  );
  expect([...new Set(gaps)]).toEqual([
    // CloudFormation leaves the validation records when it deletes the certificate, so they are the user's.
    "AWS::CertificateManager::Certificate aws_route53_record",
    // The listings of these two types cover only general purpose buckets.
    "AWS::S3Express::BucketPolicy aws_s3_bucket_policy",
    "AWS::S3Outposts::AccessPoint aws_s3_access_point",
  ]);
});

test("a resource of a type that converts is never said to have no Terraform type", () => {
  const silent = publishedTypes().filter(
    (name) => conversionOf(name)?.targets.length && verdictOf(name).reason.includes("no Terraform type"),
  );
  expect(silent).toEqual([]);
});

test.each([
  ["DirectoryService::MicrosoftAD", "failed", "--id aws_directory_service_directory="],
  ["DirectoryService::SimpleAD", "failed", "--id aws_directory_service_directory="],
  ["ServiceCatalog::LaunchRoleConstraint", "failed", "matches no object"],
  ["S3Express::BucketPolicy", "failed", "--id aws_s3_bucket_policy="],
  ["LakeFormation::Permissions", "unsupported", "cannot import"],
  ["Lambda::Version", "unsupported", "only as a setting"],
])("AWS::%s that matches nothing is %s", (type, kind, words) => {
  expect(verdictOf(`AWS::${type}`)).toEqual({ kind, reason: expect.stringContaining(words) });
});

test("each match names a discovered type, and properties that its CloudFormation type has", () => {
  const faults = [...matches].flatMap(([name, all]) => {
    const { fields } = specificationOf(name).properties;
    const named = all.flatMap(({ member, each }) => [
      ...[...member.matchAll(placeholder)].flatMap(([, text]) => parsePlaceholder(text!).fields),
      each ?? "",
    ]);
    const properties = [...named.filter((field) => /^[A-Z]/.test(field)), ...(parentProperties[name] ?? [])];
    return [
      ...all.filter(({ type }) => !discovered.has(type)).map(({ type }) => `${name} ${type}`),
      ...properties.filter((property) => !fields.has(property)).map((property) => `${name} ${property}`),
    ];
  });
  expect(faults).toEqual([]);
});

test("each match that reshapes an id has an example", () => {
  const shown = new Set(examples.map(([name, , type]) => `AWS::${name} aws_${type}`));
  const isPlain = ({ member, object }: { member: string; object: string }) =>
    member === "sole" || !object.includes("{id") || (/^\{\w+\}$/.test(member) && object === "{id}");
  const all = [...matches].flatMap(([name, some]) =>
    some.filter((one) => !isPlain(one)).map(({ type }) => `${name} ${type}`),
  );
  expect(all.filter((pair) => !shown.has(pair))).toEqual([]);
});

test("each example finds its object, and no longer does for another physical id and other properties", () => {
  const wrong = examples.filter(([name, physicalId, type, importId, properties = {}]) => {
    const object = { type: `aws_${type}`, importId, exposes: {}, tags: new Map() };
    const finds = (member: Member) => memberFinder([member])(object).length > 0;
    const isSole = matches.get(`AWS::${name}`)?.some(({ member }) => !member.includes("{"));
    const byId = matchesByProperties(`AWS::${name}`) && Object.keys(properties).length > 0;
    const other = memberOf(`AWS::${name}`, byId ? physicalId : physicalId.replaceAll("1", "2"));
    return !finds(memberOf(`AWS::${name}`, physicalId, properties)) || (finds(other) && !isSole);
  });
  expect(wrong).toEqual([]);
});

test("an ARN matches under any attribute's name, and one object can be several resources", () => {
  const arn = "arn:aws:dms:us-east-1:123456789012:endpoint:RANDOM";
  const endpoint = { type: "aws_dms_endpoint", importId: "orders", exposes: { endpoint_arn: arn }, tags: new Map() };
  expect(memberFinder([memberOf("AWS::DMS::Endpoint", arn)])(endpoint)).toHaveLength(1);

  const statements = ["bus|One", "bus|Two"].map((id) => memberOf("AWS::Events::EventBusPolicy", id));
  const policy = { type: "aws_cloudwatch_event_bus_policy", importId: "bus", exposes: {}, tags: new Map() };
  expect(memberFinder(statements)(policy)).toEqual(statements);
});

test("a topic and an instance own what their template lists, and a zone its query log", () => {
  const Subscription = [
    { Protocol: "email", Endpoint: "ops@example.com" },
    { Protocol: "sqs", Endpoint: { "Fn::GetAtt": ["Jobs", "Arn"] } },
  ];
  const find = memberFinder([
    memberOf("AWS::SNS::Topic", "alerts", { Subscription }),
    memberOf("AWS::Route53::HostedZone", "Z1"),
    memberOf("AWS::EC2::Instance", "i-1", { SsmAssociations: [{ DocumentName: "join" }] }),
  ]);
  const owns = (type: string, listed: unknown) => {
    const traits = discovered.get(type)!.traits!(listed, {} as Aws);
    return find({ type, importId: "x", exposes: {}, tags: new Map(), traits }).length > 0;
  };
  const subscriptions = [
    "alerts email ops@example.com",
    "alerts sqs jobs",
    "alerts email me@example.com",
    "other sqs jobs",
  ]
    .map((text) => text.split(" "))
    .map(([TopicArn, Protocol, Endpoint]) => owns("aws_sns_topic_subscription", { TopicArn, Protocol, Endpoint }));
  expect(subscriptions).toEqual([true, true, false, false]);
  expect(["Z1", "Z2"].map((HostedZoneId) => owns("aws_route53_query_log", { HostedZoneId }))).toEqual([true, false]);
  const associations = [
    { Name: "join", InstanceId: "i-1" },
    { Name: "join", Targets: [{ Key: "InstanceIds", Values: ["i-1"] }] },
    { Name: "patch", InstanceId: "i-1" },
    { Name: "join", InstanceId: "i-2" },
  ];
  expect(associations.map((one) => owns("aws_ssm_association", one))).toEqual([true, true, false, false]);
});

test("a function in a template is followed or is unknown, and is never taken for text", () => {
  const declarations = parseDeclarations(`
Resources:
  It:
    Properties:
      Roles: [web, !Ref Jobs, !Ref Missing, !ImportValue mine, !If [A, b, c], { Ref: Jobs }]
      PolicyName: !Sub "\${AWS::StackName}-list"
      Egress: !Ref AWS::NoValue
      RuleNumber: 100
`)!;
  const references = new Map(Object.entries({ Jobs: "jobs", "AWS::StackName": "app" }));
  expect(propertiesOf(declarations, "It", references)).toMatchObject({
    Roles: ["web", "jobs", "(unknown)", "(unknown)", "(unknown)", "jobs"],
    PolicyName: "app-list",
    Egress: undefined,
    RuleNumber: "100",
  });
});

test("docs/cloudformation.md counts the discovered types that a stack can own", () => {
  const named = new Set([...counterparts.keys(), ...matches.keys()].flatMap(namedBy));
  const types = [...discovered.keys()];
  const own = types.filter((type) => named.has(type)).length;
  const owned = types.filter((type) => lineageOf(type).some((one) => named.has(one))).length;
  const figures = [types.length, own, owned - own, types.length - owned].map((n) => n.toLocaleString("en-US"));
  const page = readFileSync(join(__dirname, "../../docs/cloudformation.md"), "utf8").replaceAll("\n", " ");
  expect(
    /Of the (\S+) types that an import finds and can take, (\S+) .*? (\d+) more .*? other (\d+)/.exec(page)?.slice(1),
  ).toEqual(figures);
});
