/** Runs the built CLI's demo import and some quick tests on each Node version that the package supports. */
import assert from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { install, repoRoot, rigFolder } from "./rig/provision";

const MAJORS = [20, 22, 24];
const QUICK_TESTS = ["files/text", "aws/proxy", "commands/upgrade"];

/** The tests to run instead of the quick ones are this script's arguments. */
async function main(tests: readonly string[]): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "reimport-nodes-"));
  try {
    for (const major of MAJORS) {
      const folder = join(rigFolder, "nodes", String(major));
      await install(folder, [`nodejs=${major}`]);
      const node = join(folder, "bin", "node");
      console.log(`Node ${execFileSync(node, ["--version"], { encoding: "utf8" })}`);

      const out = join(scratch, String(major));
      const demo = spawnSync(node, ["bin/cdktf-reimport.js", "demo", "--out", out], {
        cwd: repoRoot,
        env: {},
        encoding: "utf8",
      });
      assert.equal(demo.status, 0, demo.stderr);
      assert.doesNotMatch(demo.stderr, /^\(node:\d+\)/m, "Node printed a warning.");
      // Each version must write the same project.
      execFileSync("diff", ["-r", join(scratch, String(MAJORS[0])), out], { stdio: "inherit" });

      const env = {
        ...process.env,
        PATH: [join(folder, "bin"), process.env.PATH].join(delimiter),
        REIMPORT_TEST_BUILT: "1",
      };
      execFileSync(node, ["node_modules/.bin/jest", "--maxWorkers=1", ...tests], {
        cwd: repoRoot,
        env,
        stdio: "inherit",
      });
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2) : QUICK_TESTS);
