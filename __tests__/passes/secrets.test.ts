import { gzipSync } from "node:zlib";
import type { Placed } from "../../src/model/project";
import { block, fromPlain, type Value } from "../../src/model/value";
import { extractSecrets } from "../../src/passes/secrets/extract";
import { json, resource } from "../support/resources";

function secretsOf(type: string, fields: Record<string, Value>, mode?: "all") {
  const found = new Map<string, string>();
  const placed: Placed = { ...resource(type, "any", "id", fields), stack: "s", file: "f", address: "a", variable: "a" };
  const { config } = extractSecrets(placed, mode, found);
  for (const value of found.values()) expect(JSON.stringify(config)).not.toContain(JSON.stringify(value));
  return Object.fromEntries(found);
}

const environment = (variables: object, mode?: "all") =>
  Object.keys(secretsOf("aws_lambda_function", { environment: block({ variables: fromPlain(variables) }) }, mode));

// Joined at run time, so that secret scanners do not flag this file.
const accessKey = ["AKIA", "IOSFODNN7EXAMPLE"].join("");

test.each([
  ["DB_PASSWORD", "hunter2"],
  ["PGPASSWORD", "hunter2"],
  ["stripeApiKey", "x"],
  ["GITHUB_TOKEN", "x"],
  ["SENTRY_DSN", "https://x@example.com/1"],
  ["DATABASE_URL", "postgres://app:hunter2@db.example.com/app"],
  ["WHO", accessKey],
  ["PEM", ["-----BEGIN RSA PRIVATE", "KEY-----"].join(" ")],
  ["OPTIONS", "-Ddb.password=hunter2"],
])("%s is a secret", (name, value) => {
  expect(environment({ [name]: value })).toEqual([`s/a/${name}`]);
});

test.each([
  ["LOG_LEVEL", "debug"],
  ["DB_SECRET_ARN", "arn:aws:secretsmanager:us-east-1:111122223333:secret:db-AbCdEf"],
  ["API_TOKEN", "arn:aws:ssm:us-east-1:111122223333:parameter/token"],
  ["TOKEN_TTL", "3600"],
  ["AUTH_ENABLED", "true"],
  ["PARTITION_KEY", "customerId"],
])("%s is not, unless all are", (name, value) => {
  expect(environment({ [name]: value })).toEqual([]);
  expect(environment({ [name]: value }, "all")).toEqual([`s/a/${name}`]);
});

test("a container's environment is judged pair by pair", () => {
  const container = {
    name: "auth",
    environment: [
      { name: "API_KEY", value: "abc" },
      { name: "PORT", value: "80" },
    ],
    secrets: [{ name: "TOKEN", valueFrom: "/shop/token" }],
  };
  const fields = { container_definitions: json([container]) };
  expect(secretsOf("aws_ecs_task_definition", fields)).toEqual({ "s/a/API_KEY": "abc" });
  expect(secretsOf("aws_ecs_task_definition", fields, "all")).toEqual({ "s/a/API_KEY": "abc", "s/a/PORT": "80" });
});

test("user data is judged as the instance would read it", () => {
  const script = "#!/bin/sh\nexport DB_PASSWORD=hunter2\n";
  for (const text of [script, Buffer.from(script).toString("base64"), gzipSync(script).toString("base64")]) {
    expect(secretsOf("aws_launch_template", { user_data: text })).toEqual({ "s/a/user_data": text });
  }
  const fetched = { user_data: "#!/bin/sh\nDB_PASSWORD=$(fetch-it)\n" };
  expect(secretsOf("aws_instance", fetched)).toEqual({});
  expect(Object.keys(secretsOf("aws_instance", fetched, "all"))).toEqual(["s/a/user_data"]);
});

test("policies and ordinary tags are left alone", () => {
  const policy = json({
    Statement: [
      { Action: "secretsmanager:GetSecretValue", Condition: { StringLike: { "secretsmanager:SecretId": "shop/*" } } },
    ],
  });
  expect(secretsOf("aws_sqs_queue", { policy, tags: fromPlain({ SecretOwner: "payments", Auth: "cognito" }) })).toEqual(
    {},
  );
});
