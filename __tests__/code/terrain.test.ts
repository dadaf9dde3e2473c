import { rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { terrainFolder, terrainNodeBin } from "../../tools/rig/terrain";
import { importProject, run, startAccount } from "../rig";
import { planStack, summarise } from "../rig/terraform";
import { seed } from "../seeds/shop";
import { filesIn } from "../support/resources";

test("the demo account's full types, written for CDK Terrain, compile, synthesize on Node 22 and plan clean", async () => {
  const account = await startAccount();
  await seed(account);
  const project = await importProject(account, ["--types", "full", "--target", "cdktn"]);
  expect(project.stderr + project.stdout).toContain(" 0 failed");
  expect(Object.values(filesIn(project.dir)).join("")).not.toMatch(/from "@?cdktf/);
  rmSync(join(project.dir, "node_modules"));
  symlinkSync(join(terrainFolder, "node_modules"), join(project.dir, "node_modules"));

  const options = {
    cwd: project.dir,
    env: { ...account.env, PATH: [terrainNodeBin, account.env.PATH].join(delimiter) },
  };
  expect((await run("node", ["--version"], options)).stdout).toMatch(/^v22/);
  expect(await run("node_modules/.bin/tsc", ["--noEmit"], options)).toMatchObject({ code: 0, stdout: "" });
  expect(await run("node_modules/.bin/tsx", ["main.ts"], options)).toMatchObject({ code: 0 });

  const { resources } = project.manifest();
  const plans = [];
  for (const stack of new Set(resources.map(({ stack }) => stack))) {
    expect(
      JSON.parse(project.read(`cdktf.out/stacks/${stack}/cdk.tf.json`)).terraform.required_providers.aws.version,
    ).toBe("6.25.0");
    plans.push(await planStack(join(project.dir, "cdktf.out/stacks", stack), account));
  }
  expect(summarise(plans)).toMatchObject({ imports: resources.length, problems: [] });
  await account.close();
});
