const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { newestCatalog } = require("../../src/catalog/catalog.ts");
const { writeGeneratorIndex } = require("../generator-index.ts");
const { provisionCompiler } = require("./compiler.ts");
const { scrub } = require("./environment.ts");
const { startMotoLauncher } = require("./moto.ts");
const { saveProofs } = require("./proofs.ts");
const { provisionRig, provisionTranslator } = require("./provision.ts");
const { provisionTerrain } = require("./terrain.ts");

module.exports = async function setUp({ testPathPatterns, testNamePattern, onlyFailures, onlyChanged }) {
  const rig = await provisionRig();
  await Promise.all([provisionTerrain(), provisionCompiler(), provisionRig(newestCatalog().providerVersion)]);
  scrub(process.env).AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  process.env.CDKTF_REIMPORT_PYTHON = await provisionTranslator();
  writeGeneratorIndex();

  const launcher = await startMotoLauncher(rig);
  const temp = mkdtempSync(join(tmpdir(), "reimport-test-"));
  Object.assign(process.env, { REIMPORT_TEST_MOTO: launcher.url, REIMPORT_TEST_TEMP: temp });
  globalThis.stopRig = async () => {
    await launcher.stop();
    const isPartial = testPathPatterns.isSet() || testNamePattern || onlyFailures || onlyChanged;
    if (!isPartial && process.env.REIMPORT_TEST_SET !== "long") saveProofs(temp);
    if (!process.env.KEEP_PROJECT) rmSync(temp, { recursive: true, force: true });
  };
};
