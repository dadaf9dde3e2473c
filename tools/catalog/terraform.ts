import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { FIRST_PROVIDER } from "../../src/catalog/catalog";

/** The version to mine is the one argument of `npm run catalog`. */
export const PROVIDER_VERSION = process.argv[2] ?? FIRST_PROVIDER;
export const REGION = "us-west-2";

const CACHE = resolve(".cache/catalog", PROVIDER_VERSION);

/** Terraform's cost grows faster than the number of resources, and each run costs five seconds to start. */
const BATCH = 2500;

/** Makes the provider log each request that it serves, with the resource type, and little else. */
export const REQUEST_LOGGING = {
  TF_LOG_PROVIDER: "trace",
  TF_LOG_SDK: "error",
  TF_LOG_SDK_PROTO: "trace",
  TF_LOG_SDK_FRAMEWORK: "off",
  TF_LOG_SDK_HELPER_SCHEMA: "off",
  TF_LOG_PROVIDER_AWS: "off",
};

interface Output {
  readonly stdout: string;
  readonly stderr: string;
}

export interface Terraform {
  /** Replaces the configuration with these files, keyed by their name less `.tf.json`. */
  load(files: ReadonlyMap<string, string>): void;
  /** Does not throw on a failing exit code: errors are what the probes are after. */
  run(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<Output>;
}

const settings = JSON.stringify({
  terraform: { required_providers: { aws: { source: "hashicorp/aws", version: PROVIDER_VERSION } } },
  provider: {
    aws: {
      region: REGION,
      access_key: "fake",
      secret_key: "fake",
      max_retries: 1,
      s3_use_path_style: true,
      skip_credentials_validation: true,
      skip_requesting_account_id: true,
      skip_metadata_api_check: true,
    },
  },
  resource: { terraform_data: { unknown: {} } },
});

/** An expression that a plan cannot know. It converts to any type and passes every validator. */
export const UNKNOWN = "${jsondecode(terraform_data.unknown.id)}";

/** Runs Terraform in a scratch folder, with every endpoint and proxy pointing at a loopback server that refuses at once. */
export async function withTerraform<T>(
  rig: { bin: string; cliConfig: string },
  use: (terraform: Terraform) => Promise<T>,
): Promise<T> {
  const cwd = join(CACHE, `work-${process.pid}`);
  mkdirSync(cwd, { recursive: true });
  const server = createServer((_, response) => response.writeHead(400).end()).listen(0, "127.0.0.1");
  server.on("connect", (_, socket) =>
    socket.on("error", () => socket.destroy()).end("HTTP/1.1 400 Bad Request\r\n\r\n"),
  );
  await once(server, "listening");
  const url = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
  const isolation = {
    HOME: cwd,
    TF_CLI_CONFIG_FILE: rig.cliConfig,
    CHECKPOINT_DISABLE: "1",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ENDPOINT_URL: url,
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    GOGC: "300",
  };
  const terraform: Terraform = {
    load(files) {
      for (const file of readdirSync(cwd)) if (!file.startsWith(".")) rmSync(join(cwd, file));
      writeFileSync(join(cwd, "main.tf.json"), settings);
      for (const [name, content] of files) writeFileSync(join(cwd, `${name}.tf.json`), content);
    },
    async run(args, env) {
      const running = spawn(join(rig.bin, "terraform"), args, { cwd, env: { ...isolation, ...env } });
      const [stdout, stderr] = await Promise.all([text(running.stdout), text(running.stderr), once(running, "close")]);
      return { stdout, stderr };
    },
  };
  try {
    terraform.load(new Map());
    const { stderr } = await terraform.run(["init", "-no-color"]);
    if (stderr) throw new Error(`terraform init failed:\n${stderr}`);
    return await use(terraform);
  } finally {
    server.close();
    rmSync(cwd, { recursive: true });
  }
}

/** Answers each question, in order. Answers are kept on disk one by one, so only new questions reach `ask`. */
export async function cached<Question, Answer>(
  pass: string,
  answer: z.ZodType<Answer>,
  questions: readonly Question[],
  ask: (batch: readonly Question[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const file = join(CACHE, `${pass}.tsv`);
  const keyOf = (question: Question | undefined): string =>
    createHash("sha1").update(JSON.stringify(question)).digest("hex");
  const lines = readFileSync(file, { encoding: "utf8", flag: "a+" }).split("\n");
  const known = new Map(lines.map((line) => [line.slice(0, 40), line.slice(41)]));
  const pending = [...new Map(questions.map((question) => [keyOf(question), question]))].filter(
    ([key]) => !known.has(key),
  );
  while (pending.length > 0) {
    console.error(`${pass}: ${pending.length} to go`);
    const batch = pending.splice(0, BATCH);
    const answers = await ask(batch.map(([, question]) => question));
    for (const [index, [key]] of batch.entries()) known.set(key, JSON.stringify(answers[index]));
    appendFileSync(file, batch.map(([key]) => `${key}\t${known.get(key)}\n`).join(""));
  }
  return questions.map((question) => answer.parse(JSON.parse(known.get(keyOf(question)) ?? "")));
}
