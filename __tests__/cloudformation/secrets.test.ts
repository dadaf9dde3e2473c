import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, startAccount, tempFolder } from "../rig";
import { planned, sample } from "./support";

test("no planted value reaches a tracked file or the terminal, and the plan still has each", async () => {
  const out = join(tempFolder(), "infra");
  const read = (path: string) => readFileSync(join(out, path), "utf8");
  const parameters = ["Login=zq-given-login", "Spare=zq-unused"].flatMap((one) => ["--parameter", one]);
  const args = ["convert", sample("secrets.yaml"), "--out", out, "--region", "us-east-1", ...parameters];
  const { code, stdout, stderr } = await runCli(args);
  expect(code).toBe(0);
  expect(stdout + stderr).not.toContain("zq");
  expect(stdout).toContain(`Hid ${Object.keys(JSON.parse(read("secrets.json"))).length} values`);
  expect(stdout).toContain("only copy");

  const account = await startAccount();
  const plan = await planned(out, account).finally(() => account.close());
  const git = (...words: string[]) => execFileSync("git", words, { cwd: out, encoding: "utf8" });
  git("init", "-q");
  const tracked = git("ls-files", "--others", "--exclude-standard").trim().split("\n");
  expect(tracked).toContain("functions/worker/index.py");
  const lines = tracked.flatMap((path) => read(path).split("\n"));
  expect(lines.filter((line) => /zq(?!\.)|80417263/i.test(line))).toEqual([]);

  const source = read("stacks/secrets.ts");
  expect(source).toContain('partner === supplied("IS_STOCK")');
  for (const setting of [
    'stage = "prod"',
    'level = "debug"',
    "db.m5.large",
    "#!/bin/bash",
    ":alerts-",
    "db.example.com",
    '"8080"',
  ])
    expect(source).toContain(setting);

  expect(plan["aws_db_instance.books"]).toMatchObject({ password: "zq-given-login", tags: { Note: "zq-by-name" } });
  expect(Buffer.from(plan["aws_launch_template.server"]!.user_data, "base64").toString()).toBe(
    "#!/bin/bash\nexport STAGE=prod\n/opt/agent --join zq-in-script --site zq-literal\n",
  );
  const worker = plan["aws_lambda_function.worker"]!;
  expect(worker.description).toBe("uses zq1");
  expect(worker.environment[0].variables).toMatchObject({
    PARTNER: "zq-default",
    SECOND: "zq-listed",
    FEED: "zq-prod-feed",
    FALLBACK: "zq-fallback",
    URL: "postgres://app:zq%{x}$@db.example.com/prod",
    ENCODED: Buffer.from("zq-encoded").toString("base64"),
  });
  expect(JSON.parse(plan["aws_ecs_task_definition.task"]!.container_definitions)[0]).toMatchObject({
    command: ["serve", "--token", 'zq"quoted'],
    environment: expect.arrayContaining([{ name: "MIXED", value: "zq-joinedprod" }]),
  });
  expect(read("cdktf.out/secrets/functions/worker/index.py")).toContain('password = "zq-in-code-77"');
});
