#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { setTimeout } = require("node:timers");

const args = process.argv.slice(2);

if (!existsSync(join(__dirname, "..", "dist", "cli.mjs"))) {
  console.error(
    'cdktf-reimport is not built. In a clone, run "npm run build"; or install the file that "npm pack" makes there.',
  );
  process.exitCode = 1;
} else if (args.length <= 2 && ["--help", "-h"].includes(args.at(-1))) {
  require("../dist/help.cjs");
} else {
  // Node 22 and later keep compiled code between runs.
  require("node:module").enableCompileCache?.();
  // V8 would let the heap grow to four times what is in use, which is a gigabyte for a large account.
  // This waits for start-up to end, since a changed flag makes Node compile its own modules afresh.
  setTimeout(() => require("node:v8").setFlagsFromString("--heap-growing-percent=100"), 500).unref();
  import("../dist/cli.mjs");
}
