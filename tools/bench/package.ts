import assert from "node:assert";
import { z } from "zod";
import { repoRoot } from "../rig/provision";
import { measure, median, type Run } from "./measure";
import { cli } from "./product";
import type { Result } from "./report";

export async function help(): Promise<Result> {
  const bare: Run[] = [];
  const ours: Run[] = [];
  for (let n = 0; n < 31; n++) {
    bare.push(await measure([process.execPath, "-e", "0"]));
    ours.push(await cli(["--help"]));
  }
  assert.match(median(ours).stdout, /^Usage: cdktf-reimport/);
  const value = median(ours).seconds / median(bare).seconds;
  return {
    runs: { "`--help`": median(ours), "`node -e 0`": median(bare) },
    targets: [{ name: "`--help`: times as long as `node -e 0`", value, atMost: 2 }],
  };
}

const packed = z.tuple([z.object({ size: z.number(), unpackedSize: z.number() })]);

export async function size(): Promise<Result> {
  const { stdout } = await measure(["npm", "pack", "--dry-run", "--json", "--ignore-scripts"], { cwd: repoRoot });
  const [tarball] = packed.parse(JSON.parse(stdout));
  return {
    runs: {},
    targets: [
      { name: "The package: MB packed", value: tarball.size / 2 ** 20 },
      { name: "The package: MB unpacked", value: tarball.unpackedSize / 2 ** 20 },
    ],
  };
}
