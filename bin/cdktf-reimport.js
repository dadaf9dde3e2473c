#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");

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
  // V8 lets the heap grow to four times what is in use, and this makes it twice. A second import of 50,000 resources
  // then peaks at 0.8 GB instead of 1.2 GB.
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--heap-growing-percent=100");
  // Most code here runs for a moment only, and optimising it as eagerly as V8 does takes a third of the CPU time.
  setFlagsFromString("--no-turbo-inlining");
  // Later versions have no such flag, and wait longer by themselves.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=400000");
  import("../dist/cli.mjs");
}
