import { spawnSync } from "node:child_process";

// Runs one test file for the services named after it, or for all of them.
const [file = "", ...services] = process.argv.slice(2);
const env = { ...process.env, REIMPORT_TEST_LISTED: services.join() || "all" };
const jest = require.resolve("jest/bin/jest");
process.exitCode = spawnSync(process.execPath, [jest, "--runInBand", file], { env, stdio: "inherit" }).status ?? 1;
