import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { memberFinder } from "../../generators/cloudformation/members";
import { parentProperties } from "../../generators/cloudformation/parts";
import { counterparts } from "../../generators/cloudformation/types";
import { defaultCatalog } from "../../src/catalog/catalog";
import { withRetain } from "../../src/cloudformation/adopt/retain";
import { convertTemplate } from "../../src/commands/convert";
import { isPublished, specificationOf } from "../../tools/cloudformation/spec";
import { buildTable, tableText } from "../../tools/cloudformation/table";
import { tempFolder } from "../rig";
import { convert, sample, sampleText, saved } from "./support";

describe("the tables", () => {
  test("name only types that CloudFormation and the provider have", () => {
    const known = defaultCatalog.types;
    expect([...counterparts.values()].flat().filter((type) => !known.has(type))).toEqual([]);
    expect([...counterparts.keys()].filter((type) => !isPublished(type))).toEqual([]);
    expect(counterparts.get("AWS::AutoScaling::AutoScalingGroup")).toEqual(["aws_autoscaling_group"]);
    expect(counterparts.get("AWS::ResourceGroups::Group")).toEqual(["aws_resourcegroups_group"]);
    const strangers = Object.entries(parentProperties).flatMap(([type, names]) =>
      names.filter((name) => !specificationOf(type).properties.fields.has(name)),
    );
    expect(strangers).toEqual([]);
  });

  test("are as `npm run catalog:cloudformation` builds them", () => {
    const committed = readFileSync(join(__dirname, "../../catalog/cloudformation/properties.json"), "utf8");
    expect(committed.split("\n")).toEqual(tableText(buildTable()).split("\n"));
  });

  test.each([
    ["AWS::EC2::Route", "rtb-1|0.0.0.0/0", "aws_route", "rtb-1_0.0.0.0/0", true],
    ["AWS::Events::Rule", "bus|nightly", "aws_cloudwatch_event_rule", "bus/nightly", true],
    ["AWS::Events::Rule", "nightly", "aws_cloudwatch_event_rule", "bus/nightly", false],
    ["AWS::Lambda::Alias", "arn:aws:lambda:us-east-1:1:function:f:live", "aws_lambda_alias", "f/live", true],
    ["AWS::Lambda::Permission", "app-Allow-1A2B3C4D5E6F", "aws_lambda_permission", "f/app-Allow-1A2B3C4D5E6F", true],
    ["AWS::Logs::MetricFilter", "errors", "aws_cloudwatch_log_metric_filter", "other:errors", false],
    ["AWS::ApiGateway::Stage", "prod", "aws_api_gateway_stage", "other/prod", false],
    [
      "AWS::ApplicationAutoScaling::ScalableTarget",
      "table/t|dynamodb:table:X|dynamodb",
      "aws_appautoscaling_target",
      "dynamodb/table/t/dynamodb:table:X",
      true,
    ],
    ["AWS::Route53::RecordSet", "_a_b.example.com", "aws_route53_record", "Z1__a_b.example.com_TXT", true],
    ["AWS::Logs::MetricFilter", "/app/web|errors", "aws_cloudwatch_log_metric_filter", "/app/web:errors", true],
    ["AWS::Logs::MetricFilter", "/app/web|errors", "aws_cloudwatch_log_metric_filter", "/app/api:errors", false],
    ["AWS::AutoScaling::ScheduledAction", "nightly|web", "aws_autoscaling_schedule", "web/nightly", true],
    ["AWS::AutoScaling::LifecycleHook", "web|drain", "aws_autoscaling_lifecycle_hook", "web/drain", true],
    ["AWS::Lambda::EventInvokeConfig", "f|live", "aws_lambda_function_event_invoke_config", "f:live", true],
    ["AWS::EC2::VolumeAttachment", "vol-1|i-1", "aws_volume_attachment", "/dev/sdf:vol-1:i-1", true],
    ["AWS::EC2::VolumeAttachment", "vol-1|i-1", "aws_volume_attachment", "/dev/sdf:vol-1:i-2", false],
    ["AWS::IAM::Role", "worker", "aws_iam_user", "worker", false],
  ])("%s %s is %s %s: %s", (type, physicalId, objectType, importId, expected) => {
    const find = memberFinder([{ stackName: "app", logicalId: "It", type, physicalId }]);
    expect(find({ type: objectType, importId, exposes: {}, tags: new Map() }).length > 0).toBe(expected);
  });
});

describe("a template as people save it", () => {
  const text = sampleText("scaling.yaml");

  test.each([
    ["a byte order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["lone carriage returns", text.replaceAll("\n", "\r")],
    ["a document marker", `---\n${text}...\n`],
    [
      "long forms",
      text
        .replace("!Ref MaxServers", "{ Ref: MaxServers }")
        .replace("!GetAtt WebTemplate.LatestVersionNumber", '{ "Fn::GetAtt": [WebTemplate, LatestVersionNumber] }'),
    ],
    [
      "brackets whose lines are not indented",
      text
        .replace("!Ref MaxServers", '{\nRef:\n  "MaxServers"\n}')
        .replace("Port: 8080", "Port: !Select [0, [\n 8080]]"),
    ],
    ["YAML 1.1 booleans", text.replace('PropagateAtLaunch: "true"', "PropagateAtLaunch: yes")],
    [
      "a merge",
      text.replace("      Port: 8080\n      Protocol: HTTP", "      <<: { Port: 1, Protocol: HTTP }\n      Port: 8080"),
    ],
  ])("with %s gives the same code", async (_, variant) => {
    expect(variant).not.toBe(text);
    expect((await convert(saved(variant, "scaling.yaml"))).code).toBe((await convert(sample("scaling.yaml"))).code);
  });

  test("in JSON with tabs gives the same code", async () => {
    const tabbed = JSON.stringify(JSON.parse(sampleText("orders.json")), null, "\t");
    expect((await convert(saved(tabbed, "orders.json"))).code).toBe((await convert(sample("orders.json"))).code);
  });
});

describe("a faulty template is refused with its place", () => {
  const queue = (properties: string) =>
    `Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n      ${properties}\n`;
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
  const laughs = Array.from(
    { length: 9 },
    (_, n) => `  a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(", ")}]`,
  ).join("\n");
  const doubled = Array.from({ length: 15 }).reduce<string>(
    (inner) => `!Sub ["\${a}\${a}\${a}\${a}", { a: ${inner} }]`,
    "x",
  );

  test.each(
    [
      ["", "it has no Resources"],
      ["Resources: {}", "line 1, Resources: it has no resource"],
      ['{"Resources": {\n"Jobs": {', "line 2: it is not JSON or YAML"],
      ["Resources:\n  Jobs:\n    Properties: {}", "line 2, Resources.Jobs: it has no Type"],
      [
        queue("QueueName: !Ref Nope"),
        "line 5, Resources.Jobs.Properties.QueueName: no parameter or resource is called Nope",
      ],
      [queue("QueueName: !Sub ${Nope.Arn}"), "line 5, Resources.Jobs.Properties.QueueName: no resource is called Nope"],
      [queue("QueueName: !If [Nope, a, b]"), "no condition is called Nope"],
      [queue("QueueName: !FindInMap [Nope, a, b]"), "no mapping is called Nope"],
      [
        `Mappings: { M: { a: { b: c } } }\n${queue("QueueName: !FindInMap [M, a, x]")}`,
        "line 6, Resources.Jobs.Properties.QueueName: the mapping M has no such entry",
      ],
      [queue("QueueName: !Join [a]"), "Fn::Join takes a list of 2"],
      [queue("QueueName: !Select [2, [a, b]]"), "the list has no item 2"],
      [queue('QueueName: { "Fn::Nope": a }'), "Fn::Nope is not a function"],
      [queue("QueueName: a\n      QueueName: b"), "line 6, Resources.Jobs.Properties.QueueName: this key comes twice"],
      [
        `${queue("QueueName: !Ref Other")}  Other:\n    Type: AWS::SQS::Queue\n    DependsOn: Jobs`,
        "line 8, Resources.Other.DependsOn: these depend on each other: Jobs -> Other -> Jobs",
      ],
      [
        `Conditions:\n  A: !Not [!Condition B]\n  B: !Not [!Condition A]\n${queue("")}`,
        "these depend on each other: A -> B -> A",
      ],
      [
        `Parameters:\n  N: { Type: Number, Default: many }\n${queue("")}`,
        "line 2, Parameters.N.Default: it must be a number",
      ],
      [`Parameters:\n  N: { Type: number }\n${queue("")}`, "line 2, Parameters.N: its Type must be"],
      [queue(`Tags: ${nested(70)}`), "it nests deeper than 64 levels"],
      [queue(`Tags: ${nested(20_000)}`), "it nests deeper than 64 levels"],
      [queue("Tags: &self [*self]"), "it nests deeper than 64 levels"],
      [`Metadata:\n  a0: &a0 x\n${laughs}\n${queue("")}`, "it holds over 200000 values"],
      [queue(`Tags: [&a x${", *a".repeat(1001)}]`), "it has over 1000 aliases"],
      [queue(`QueueName: ${doubled}`), "it builds a text of over 1000000 characters"],
      [queue(`QueueName: ${"x".repeat(2 ** 20)}`), "it is over 1 MB"],
    ].map(([text, message]) => [message!, text!]),
  )("%s", async (message, text) => {
    const out = join(tempFolder(), "infra");
    await expect(convertTemplate({ template: saved(text), out })).rejects.toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
});

describe("options", () => {
  test.each([
    [{ parameters: { Enviroment: "prod" } }, 'Did you mean "Environment"?'],
    [{ parameters: { Environment: "test" } }, "must be one of dev, prod"],
    [{ parameters: { MaxServers: "" } }, "must be a number"],
    [{ stackName: "../up" }, "--stack-name takes a letter"],
    [{ region: "eu-west" }, 'Unknown region "eu-west"'],
  ])("%j is refused", async (options, message) => {
    await expect(convert(sample("scaling.yaml"), options)).rejects.toThrow(message);
  });

  test("a second run leaves the first one's project alone", async () => {
    const { directory } = await convert(sample("orders.json"));
    await expect(convertTemplate({ template: sample("scaling.yaml"), out: directory })).rejects.toThrow(
      "already holds a project",
    );
  });
});

describe("the template that retains", () => {
  test.each([
    ["Resources:\n  A:\n    # why\n    Type: T\n  B: { Type: T }\n"],
    [
      "Resources:\r\n  A:\r\n    Type: T\r\n    DeletionPolicy: Snapshot # old\r\n  B:\r\n    DeletionPolicy: !If [C, Retain, Delete]\r\n    Type: T\r\n",
    ],
    ["Resources:\n  A:\n    DeletionPolicy:\n      Ref: P\n    Type: T\n  B:\n    Type: T"],
    ['{"Resources":{"A":{"Type":"T"},"B":{"Type":"T","DeletionPolicy":"Delete"}}}'],
  ])("from %j", (text) => {
    const result = withRetain(text, ["A", "B"])!;
    const retained = { Type: "T", DeletionPolicy: "Retain" };
    expect((text.startsWith("{") ? JSON.parse : parse)(result)).toEqual({ Resources: { A: retained, B: retained } });
    expect(result.match(/#.*/g)).toEqual(text.match(/#.*/g));
  });

  test("is withheld if the stack has a resource that it does not", () => {
    expect(withRetain("Resources:\n  A:\n    Type: T\n", ["A", "B"])).toBeUndefined();
  });
});
