import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { javaScriptPattern } from "../../src/cloudformation/template/patterns";
import { type Account, openProject, startAccount } from "../rig";
import { WITH_TSX } from "../rig/run";
import { convert, planned, sample, saved } from "./support";

describe("a template with loops, limits and rules", () => {
  let account: Account;
  let converted: Awaited<ReturnType<typeof convert>>;
  beforeAll(async () => {
    account = await startAccount();
    converted = await convert(sample("loops.yaml"), { region: "us-east-1" });
    openProject(converted.directory, account);
  });
  afterAll(() => account.close());

  test("keeps its loops, which plan what CloudFormation would make", async () => {
    expect(converted.notConverted).toEqual([]);
    expect(converted.code).toContain("for (const team of teams)");
    const plan = await planned(converted.directory, account);
    expect(Object.keys(plan)).toHaveLength(9);
    expect(plan["aws_sqs_queue.queue_Red"]).toMatchObject({
      name: "jobs-Red",
      delay_seconds: 7,
      visibility_timeout_seconds: 7,
    });
    expect(plan["aws_sqs_queue.queue_Blue"]).toMatchObject({
      delay_seconds: 2,
      visibility_timeout_seconds: 30,
      tags: { Label: "a${b}" },
    });
    expect(plan["aws_iam_group.group_Blue"]!.name).toBe("loops-Blue-group");
    expect(plan["aws_ssm_parameter.watcher"]!.insecure_value).toBe("jobs-Red");
    expect(plan["aws_ssm_parameter.link_Blue_bexample"]).toMatchObject({
      name: "/Blue/bexample/b.example",
      insecure_value: "jobs-Blue",
    });
    const { output, resource } = JSON.parse(converted.read("cdktf.out/stacks/loops/cdk.tf.json"));
    expect(resource.aws_ssm_parameter.watcher.lifecycle).toEqual({ prevent_destroy: false });
    expect(output.BlueUrl.value).toBe("${aws_sqs_queue.queue_Blue.url}");
  });

  test.each([
    [{ Size: "1" }, 16],
    [{ Teams: "Red,Pink" }, 21],
  ])("reports the rule that the values %j already break", async (parameters, line) => {
    const { notConverted } = await convert(sample("loops.yaml"), { region: "us-east-1", parameters });
    expect(notConverted).toMatchObject([{ code: "broken-rule", line }]);
  });

  test("stops synthesis where CloudFormation would refuse the parameters", () => {
    const cases: [object, string][] = [
      [{ teams: ["Red", "Green"] }, "passes"],
      [{ environment: "dev", size: 1 }, "passes"],
      [{ teams: ["Red", "blue"] }, "The parameter Teams must match [A-Z][a-z]+."],
      [{ size: 0 }, "The parameter Size must be at least 1."],
      [{ size: 10 }, "The parameter Size must be at most 9."],
      [{ label: "ba" }, "The parameter Label must match A.*. It starts with an A."],
      [{ label: "abcdef" }, "The parameter Label must have a length of at most 5. It starts with an A."],
      [{ size: 1 }, "The parameters break the rule BigInProd. Production needs two."],
      [{ teams: ["Red", "Pink"] }, "The parameters break the rule KnownTeams."],
      [{ teams: ["Blue"] }, "The stack refers to RedQueue, which no loop has made."],
    ];
    const script = `import { App } from "cdktf";
      import { LoopsStack } from "./stacks/loops";
      for (const props of ${JSON.stringify(cases.map(([props]) => props))}) {
        try {
          new LoopsStack(new App(), "loops", { region: "us-east-1", ...props });
          console.log("passes");
        } catch (error) {
          console.log(error.message);
        }
      }`;
    writeFileSync(join(converted.directory, "cases.ts"), script);
    const options = { cwd: converted.directory, encoding: "utf8" } as const;
    const lines = execFileSync(process.execPath, [...WITH_TSX, "cases.ts"], options).trim();
    expect(lines.split("\n")).toEqual(cases.map(([, message]) => message));
    expect(converted.differences).toMatchObject([{ code: "unchecked-rules", line: 22 }]);
  });
});

describe("a loop that the code cannot keep", () => {
  const template = (parameter: string) => `
Transform: AWS::LanguageExtensions
Parameters:
  Teams: ${parameter}
  Wanted: { Type: String, Default: Red }
Conditions:
  Fn::ForEach::Teams: [Team, !Ref Teams, { "Is\${Team}": !Equals [!Ref Wanted, !Ref Team] }]
Resources:
  Fn::ForEach::Teams:
    - Team
    - !Ref Teams
    - Queue\${Team}: { Type: AWS::SQS::Queue, Condition: !Sub "Is\${Team}" }
`;

  test("is written out, and its parameter is fixed", async () => {
    const { code, differences, notConverted } = await convert(saved(template("{ Type: CommaDelimitedList }")), {
      parameters: { Teams: "Red, Blue" },
    });
    expect([notConverted, differences.map(({ code }) => code)]).toEqual([[], ["fixed-parameter"]]);
    expect(code).toMatch(/if \(isBlue\) \{\s+new SqsQueue\(this, "queue_blue"/);
    expect(code).toContain('checkParameter("Teams", teams, { only: "Red,Blue" })');
  });

  test("needs its list", async () => {
    await expect(convert(saved(template("{ Type: CommaDelimitedList }")))).rejects.toThrow("--parameter");
  });
});

test("loops that multiply past the limit are refused", async () => {
  const list = `[${Array.from({ length: 40 }, (_, n) => `i${n}`).join()}]`;
  const loops = ["A", "B", "C", "D", "E"].reduce(
    (inner, name) => `{ "Fn::ForEach::${name}": [${name}, ${list}, ${inner}] }`,
    '{ "Q${A}x${B}x${C}x${D}x${E}": { Type: AWS::SQS::Queue } }',
  );
  const text = `Transform: AWS::LanguageExtensions\nResources: ${loops}`;
  await expect(convert(saved(text))).rejects.toThrow("over 200000 values");
});

test.each([
  ["^(?i)abc$", "ABC", "abd"],
  ["[\\p{Alnum}_]+", "a_1", "a-1"],
  ["\\A[\\p{L}\\-\\_]+\\z", "é-_", "1"],
  ["[]a]+", "]a", "b"],
  ["[\\w-.]+", "a-.", " "],
])("the Java pattern %s", (java, good, bad) => {
  const { pattern, flags } = javaScriptPattern(java)!;
  expect([good, bad].map((text) => new RegExp(`^(?:${pattern})$`, flags).test(text))).toEqual([true, false]);
});

test.each(["[a-z&&[^b]]", "a++", "\\Qa.b\\E", "\\p{javaLowerCase}"])("%s has no JavaScript form", (java) => {
  expect(javaScriptPattern(java)).toBeUndefined();
});
