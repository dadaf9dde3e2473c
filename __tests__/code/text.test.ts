import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { code, prose } from "../../src/code/report/markdown";
import { fromPlain } from "../../src/model/value";
import { run, tempFolder } from "../rig";
import { envFor } from "../rig/env";
import { compileErrors, synthesize, unformatted } from "../support/generated";
import { filesIn, json, queue, queueArn, resource, stack, write } from "../support/resources";
import { awkwardText, hardTexts } from "../support/text";

const texts = [...new Set([...hardTexts, ...fc.sample(awkwardText, { seed: 7, numRuns: 400 })])];
const directory = tempFolder();
const byIndex = (values: string[]) => Object.fromEntries(values.map((text, n) => [`k${n}`, text]));
const byText = Object.fromEntries(texts.map((text) => [text, "v"]));
const document = {
  Statement: texts.map((text) => ({ [text]: text })),
  Resource: texts.map((text) => `${queueArn("target")}:/${text}`),
};
const script = `#!/bin/sh\n${texts.join("\n").replaceAll("\r", "")}\n`;
const environment = texts.map((value, n) => ({ name: `PASSWORD_${n}`, value: `x${value}` }));

/** What real Terraform makes of each synthesized template. */
let evaluated: Record<string, never>;

beforeAll(async () => {
  write(directory, [
    queue("target"),
    queue("values", { tags: fromPlain(byIndex(texts)), policy: json(document) }),
    queue("odd", { tags: fromPlain(byText) }),
    resource("aws_instance", "ec2_instance", "${i}-%{1}", { user_data: script }, { name: "web" }),
    resource(
      "aws_ecs_task_definition",
      "ecs",
      "t",
      { family: "t", container_definitions: json([{ environment }]) },
      { name: "task" },
    ),
    resource(
      "aws_codebuild_project",
      "codebuild",
      "c",
      {
        name: "c",
        service_role: "r",
        artifacts: { kind: "block", fields: { type: "NO_ARTIFACTS" } },
        source: { kind: "block", fields: { type: "NO_SOURCE" } },
        environment: {
          kind: "block",
          fields: {
            compute_type: "BUILD_GENERAL1_SMALL",
            image: "i",
            type: "LINUX_CONTAINER",
            environment_variable: environment.map((fields) => ({ kind: "block", fields })),
          },
        },
      },
      { name: "build" },
    ),
  ]);
  const { resource: resources, import: imports } = await synthesize(directory, stack);
  const input = {
    values: resources.aws_sqs_queue.values.tags,
    keys: resources.aws_sqs_queue.odd.tags,
    policy: resources.aws_sqs_queue.values.policy,
    script: resources.aws_instance.web.user_data,
    containers: resources.aws_ecs_task_definition.task.container_definitions,
    variables: resources.aws_codebuild_project.build.environment.environment_variable,
    importId: imports.find(({ to }) => to === "aws_instance.web").id,
  };
  const folder = join(tempFolder(), "evaluate");
  mkdirSync(folder);
  const config = { locals: { arn: queueArn("target") }, output: { all: { value: input } } };
  writeFileSync(
    join(folder, "main.tf.json"),
    JSON.stringify(config).replaceAll("aws_sqs_queue.target.arn", "local.arn"),
  );
  const options = { cwd: folder, env: await envFor("http://127.0.0.1:1") };
  expect((await run("terraform", ["apply", "-auto-approve", "-no-color"], options)).stderr).toBe("");
  evaluated = JSON.parse((await run("terraform", ["output", "-json", "all"], options)).stdout);
});

test("map values and keys reach Terraform exactly", () => {
  expect(evaluated.values).toEqual(byIndex(texts));
  expect(Object.keys(evaluated.keys).sort()).toEqual([...texts].sort());
});

test("text in a JSON document, and beside a reference in one, reaches Terraform exactly", () => {
  expect(filesIn(directory)[`stacks/${stack}/messaging.ts`]).toContain("`${target.arn}:/");
  expect(JSON.parse(evaluated.policy)).toEqual(document);
});

test("text from files, secrets and import ids reaches Terraform exactly", () => {
  expect(Object.keys(filesIn(directory))).toEqual(
    expect.arrayContaining([`files/${stack}/web.user_data.sh`, "secrets.json"]),
  );
  expect(evaluated.script).toBe(script);
  expect(JSON.parse(evaluated.containers)).toEqual([{ environment }]);
  expect(evaluated.variables).toEqual(environment);
  expect(evaluated.importId).toBe("${i}-%{1}");
});

test("the code compiles, and prettier leaves it as it is", async () => {
  expect(await Promise.all([compileErrors(directory), unformatted(directory)])).toEqual(["", ""]);
});

test("text cannot leave its Markdown cell or become markup", () => {
  for (const text of texts) {
    expect(code(text) + prose(text)).not.toMatch(/[\r\n\u2028\u202e]|(?<!\\)\|/);
    expect(prose(text).replace(/\\./g, "")).not.toMatch(/[<`*[]/);
  }
  expect(code("a`b")).toBe("`` a`b ``");
});
