const { existsSync, mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { scrub } = require("./environment.ts");
const { startMotoLauncher } = require("./moto.ts");
const { provisionRig } = require("./provision.ts");

module.exports = async function setUp() {
  const rig = await provisionRig();
  scrub(process.env).AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const generatorIndex = join(__dirname, "../generator-index.ts");
  if (existsSync(generatorIndex)) require(generatorIndex).writeGeneratorIndex();

  const launcher = await startMotoLauncher(rig);
  const temp = mkdtempSync(join(tmpdir(), "reimport-test-"));
  Object.assign(process.env, { REIMPORT_TEST_MOTO: launcher.url, REIMPORT_TEST_TEMP: temp });
  globalThis.stopRig = async () => {
    await launcher.stop();
    if (!process.env.KEEP_PROJECT) rmSync(temp, { recursive: true, force: true });
  };
};
