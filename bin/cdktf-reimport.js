#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");

if (existsSync(join(__dirname, "..", "dist", "cli.mjs"))) {
  // Node 22 and later keep compiled code between runs.
  require("node:module").enableCompileCache?.();
  import("../dist/cli.mjs");
} else {
  console.error(
    'cdktf-reimport is not built. In a clone, run "npm run build"; or install the file that "npm pack" makes there.',
  );
  process.exitCode = 1;
}
