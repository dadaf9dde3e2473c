import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openProject, runCli, startAccount } from "../rig";
import { convert, sample, savedTogether } from "./support";

test("a nested stack in a local file becomes a construct, and verify passes on the project", async () => {
  const account = await startAccount();
  const { directory, notConverted, hidden, read } = await convert(sample("nested/root.yaml"), { region: "us-east-1" });
  expect(notConverted).toEqual([]);
  expect(readdirSync(join(directory, "constructs"))).toEqual(["worker-stack.ts"]);
  // The parent's value reaches a carrier only within the nested stack.
  expect([hidden.length, openProject(directory, account).source().includes("swordfish")]).toEqual([1, false]);

  const { code, stdout } = await account.provider.use((env) => runCli(["verify", directory], { account, env }));
  expect([code, stdout]).toEqual([0, "root: 9 to create, no problems\n\nPassed: the plan only creates.\n"]);
  await account.close();

  const { resource, output } = JSON.parse(read("cdktf.out/stacks/root/cdk.tf.json"));
  const queues = resource.aws_sqs_queue;
  expect(Object.keys(queues)).toEqual(["orders-queue", "orders-spare", "refunds-queue"]);
  expect(queues["orders-queue"]).toMatchObject({
    name: "root-orders-us-east-1",
    delay_seconds: 5,
    depends_on: ["aws_sns_topic.alerts"],
  });
  expect(queues["refunds-queue"].delay_seconds).toBe(0);
  expect(queues["refunds-queue"].depends_on).toContain("aws_ssm_parameter.orders-setting");
  expect(resource.aws_sns_topic_subscription["refunds-listener"].topic_arn).toBe("${aws_sns_topic.alerts.arn}");
  expect(resource.aws_ssm_parameter["orders-setting"].insecure_value).toBe("swordfish-1234");
  expect(resource.aws_ssm_parameter.pointer.insecure_value).toBe("prod");
  expect(resource.aws_ssm_parameter.pointer.depends_on).toContain("aws_sqs_queue.refunds-queue");
  expect(output.Spare.value).toBe("${aws_sqs_queue.orders-spare.arn}");
});

const parent = (parameters = "{}", file = "child.yaml") =>
  `Resources:\n  Child:\n    Type: AWS::CloudFormation::Stack\n    Properties: { TemplateURL: ${file}, Parameters: ${parameters} }\n`;
const child = (parameter: string, properties = "DelaySeconds: !Ref Size") =>
  `Parameters:\n  Size: ${parameter}\nResources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties: { ${properties} }\n`;

test.each([
  ["needs the parameter Size", parent(), child("{ Type: Number }")],
  ["has no such parameter", parent("{ Size: 1, Other: 2 }"), child("{ Type: Number }")],
  ["Parameters.Size: it must be a number", parent("{ Size: big }"), child("{ Type: Number }")],
  ["child.yaml: line 6, Resources.Jobs", parent("{ Size: 1 }"), child("{ Type: Number }", "QueueName: !Ref Nope")],
  ["the template nests itself", parent(), parent("{}", "app.yaml")],
  ["Cannot read the template", parent("{}", "absent.yaml"), ""],
])("a fault is refused: %s", async (message, app, nested) => {
  await expect(convert(savedTogether({ "app.yaml": app, "child.yaml": nested }))).rejects.toThrow(message);
});

test("a value that the provider refuses is reported with the nested file", async () => {
  const files = { "app.yaml": parent("{ Size: 901 }"), "child.yaml": child("{ Type: Number }") };
  const { notConverted } = await convert(savedTogether(files));
  expect(notConverted).toMatchObject([{ code: "unsupported-value", line: 6, file: expect.stringMatching(/child/) }]);
});

test("what a parent passes to a NoEcho parameter, and such a parameter's default, stay out of the code", async () => {
  const secret = child("{ Type: String, NoEcho: true, Default: tarpon-5678 }", "QueueName: !Ref Size");
  const { code, read } = await convert(savedTogether({ "app.yaml": parent("{ Size: marlin }"), "child.yaml": secret }));
  expect(code + read("constructs/child-stack.ts") + read("REPORT.md")).not.toMatch(/marlin|tarpon/);
  expect(Object.values(JSON.parse(read("secrets.json"))).sort()).toEqual(["marlin", "tarpon-5678"]);
});

test("AWS::Include takes a local file", async () => {
  const include = "Fn::Transform: { Name: AWS::Include, Parameters: { Location: parts/queue.yaml } }";
  const app = `Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: jobs\n      ${include}\n`;
  const { code, notConverted } = await convert(
    savedTogether({ "app.yaml": app, "parts/queue.yaml": "DelaySeconds: 7" }),
  );
  expect(notConverted).toEqual([]);
  expect(code).toMatch(/name: "jobs",\s+delaySeconds: 7/);
});
