import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packageFile } from "../files/package-file";
import { messageOf, ReimportError, systemCode, UsageError } from "../model/errors";
import { addConvert } from "./commands/convert";
import { addDemo } from "./commands/demo";
import { addDrift } from "./commands/drift";
import { addForget } from "./commands/forget";
import { addIamPolicy } from "./commands/iam-policy";
import { addImport } from "./commands/import";
import { addMerge } from "./commands/merge";
import { addMigrate } from "./commands/migrate";
import { addScan } from "./commands/scan";
import { addSecrets } from "./commands/secrets";
import { addTypes } from "./commands/types";
import { addUpgrade } from "./commands/upgrade";
import { addVerify } from "./commands/verify";
import { examples } from "./options";
import { exitCodes, remark, say } from "./terminal";
import { withoutShortEquals } from "./terraformer-flags";

// The SDK is bundled at a version that runs on Node 20, so its warning about later versions does not apply.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

// Exiting, rather than dying of the signal, runs the handlers that release locks and remove scratch folders.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, () => {
    remark("Interrupted.");
    process.exit(exitCodes.interrupted);
  });
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (systemCode(error) !== "EPIPE") throw error;
});

const { version }: { version: string } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
const program = new Command("cdktf-reimport")
  .description("Import a live AWS account into a typed CDKTF project. It only ever reads from AWS.")
  .version(version)
  .exitOverride();

addImport(program);
addVerify(program);
addMigrate(program);
addDemo(program);
addScan(program);
addDrift(program);
addForget(program);
addMerge(program);
addUpgrade(program);
addSecrets(program);
addConvert(program);
addTypes(program);
addIamPolicy(program);
examples(
  program,
  "demo --out demo-infra",
  "import --out infra --vpc vpc-0a1b2c3d",
  "verify infra --fix",
  "drift infra",
);
program.addHelpText("after", "\nExit codes: 0 done, 1 failed, 2 wrong usage, 3 done with findings.");

program.parseAsync(withoutShortEquals(process.argv)).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.done : exitCodes.usage;
    return;
  }
  const expected = error instanceof ReimportError || systemCode(error) !== undefined;
  remark(
    !expected && error instanceof Error ? `This is a bug in cdktf-reimport.\n${error.stack}` : messageOf(error),
    "Error",
  );
  if (process.argv.includes("--json")) {
    const code = error instanceof ReimportError ? error.code : expected ? "system" : "bug";
    say(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2));
  }
  process.exitCode = error instanceof UsageError ? exitCodes.usage : exitCodes.failed;
});
