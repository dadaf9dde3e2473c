import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { convertTemplate } from "../../src/commands/convert";
import { type Account, openProject, startAccount, tempFolder } from "../rig";
import { rig } from "../rig/env";
import { convert, planned, sample, savedTogether } from "./support";

let account: Account;
beforeAll(async () => void (account = await startAccount()));
afterAll(() => account.close());

function filesIn(zip: string): string[] {
  const script = "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())";
  const listed = execFileSync(process.env.CDKTF_REIMPORT_PYTHON!, ["-c", script, zip], { encoding: "utf8" });
  return listed.split(/\s+/).filter((name) => name && !name.endsWith("/"));
}

test("a SAM template's functions, events, policies, APIs, table, layer and state machine plan", async () => {
  const { directory, notConverted, code } = await convert(sample("sam/template.yaml"), {
    stackName: "shop",
    region: "us-east-1",
  });
  expect(notConverted).toEqual([]);
  // The translator would have written this parameter's value into the definition.
  expect(code).toContain("allowOrigins: [origin]");
  expect(code).not.toContain("swordfish");
  const plan = await planned(directory, account);

  expect(plan["aws_lambda_function.api"]).toMatchObject({ function_name: "shop-api", timeout: 20 });
  expect(plan["aws_dynamodb_table.orders"]).toMatchObject({ hash_key: "id", billing_mode: "PAY_PER_REQUEST" });
  expect(plan["aws_iam_role_policy.api_role_policy"]!.policy).toContain(`${account.id}:table/shop-orders/index/*`);
  expect(plan["aws_lambda_event_source_mapping.api_work"]!.batch_size).toBe(5);
  expect(plan["aws_cloudwatch_event_rule.api_nightly"]!.schedule_expression).toBe("rate(1 day)");
  expect(plan["aws_api_gateway_stage.serverless_rest_api_prod_stage"]!.stage_name).toBe("Prod");
  expect(plan["aws_apigatewayv2_api.front"]).toMatchObject({
    name: "shop",
    cors_configuration: [{ allow_origins: ["https://shop.example.com"] }],
  });
  expect(plan["aws_lambda_layer_version.shared"]!.skip_destroy).toBe(true);
  expect(code).toContain("Resource: api.arn");
  const zipped = (address: string) => filesIn(join(directory, "cdktf.out/stacks/shop", plan[address]!.filename));
  expect(zipped("aws_lambda_function.api")).toEqual(["app.py"]);
  expect(zipped("aws_lambda_layer_version.shared")).toEqual(["python/money.py"]);
});

const header = "Transform: AWS::Serverless-2016-10-31\n";
const handler = (more: string) =>
  `{ Type: AWS::Serverless::Function, Properties: { Runtime: python3.12, Handler: app.run, ${more} } }`;

test("code to build, an image, a published application, and a parameter that decides the resources", async () => {
  const template = savedTogether({
    "template.yaml": `${header}
Parameters:
  Mode: { Type: String, Default: Disabled }
  Key: { Type: String, NoEcho: true, Default: swordfish-1234 }
Resources:
  Here: { Type: Replaced::By::TheNext }
  Here: ${handler("Tracing: !Ref Mode, Description: !Ref Key")}
  Built: ${handler("CodeUri: built")}
  Boxed: { Type: AWS::Serverless::Function, Properties: { PackageType: Image } }
  Bought:
    Type: AWS::Serverless::Application
    Properties: { Location: { ApplicationId: "arn:aws:serverlessrepo:us-east-1:123456789012:applications/a", SemanticVersion: 1.0.0 } }
`,
    "app.py": "",
    "built/requirements.txt": "requests\n",
  });
  const out = join(dirname(template), "infra");
  const { notConverted, differences, awaited } = await convertTemplate({ template, out, region: "us-east-1" });
  expect(notConverted).toMatchObject([{ code: "unsupported-type", path: "Resources.Bought" }]);
  expect(differences).toMatchObject([
    { code: "fixed-parameter", path: "Parameters.Mode" },
    { code: "needs-build", reason: expect.stringContaining("../.aws-sam/build/Built") },
  ]);
  expect(awaited).toEqual(["PARAM_BOXED_IMAGE_URI"]);

  const project = openProject(out, account);
  writeFileSync(join(out, "secrets.json"), JSON.stringify({ PARAM_KEY: "a", PARAM_BOXED_IMAGE_URI: "b" }));
  mkdirSync(join(out, "../.aws-sam/build/Built"), { recursive: true });
  const [folder] = Object.values(project.synth());
  const { here } = JSON.parse(project.read("cdktf.out/stacks/template/cdk.tf.json")).resource.aws_lambda_function;
  // The project stands in the code's folder, and its secrets must not be deployed.
  expect(filesIn(join(folder!, here.filename)).sort()).toEqual(["app.py", "built/requirements.txt", "template.yaml"]);
});

test("the translator's refusal names the resource and its line", async () => {
  const text = `${header}Resources:\n  Work: ${handler("InlineCode: x, Events: { A: { Type: Nope } }")}`;
  await expect(convert(savedTogether({ "app.yaml": text }))).rejects.toThrow(
    /line 3, Resources.Work: AWS's SAM translator refuses it: Event with id \[A\] is invalid/,
  );
});

test("without the translator, the message gives the one step", async () => {
  const installed = process.env.CDKTF_REIMPORT_PYTHON;
  const out = join(tempFolder(), "infra");
  try {
    for (const python of [join((await rig()).bin, "python"), join(tempFolder(), "python")]) {
      process.env.CDKTF_REIMPORT_PYTHON = python;
      await expect(convertTemplate({ template: sample("sam/template.yaml"), out })).rejects.toThrow(
        "pip install aws-sam-translator",
      );
    }
  } finally {
    process.env.CDKTF_REIMPORT_PYTHON = installed;
  }
  expect(existsSync(out)).toBe(false);
});
