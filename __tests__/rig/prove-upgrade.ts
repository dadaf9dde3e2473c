import assert from "node:assert";
import { newestCatalog } from "../../src/catalog/catalog";
import { seed } from "../seeds/every-area";
import { addLaterSettings } from "../seeds/later-settings";
import { expectCleanImport, importProject, runCli, startAccount } from ".";

/** Adopts the demo's account for CDKTF, upgrades the project, and checks that the newest provider plans no change. */
async function main() {
  const account = await startAccount();
  try {
    await seed(account);
    const project = await importProject(account, ["--pace", "off", "--request-timeout", "300"]);
    await expectCleanImport(project);
    await project.applyPlanned();
    const addresses = () => project.manifest().resources.map(({ stack, type, address }) => [stack, type, address]);
    const before = addresses();

    // A task definition never changes, so it cannot gain a setting.
    addLaterSettings(account, ["DescribeTaskDefinition"]);
    const { providerVersion } = newestCatalog();
    const later = await account.withProvider(providerVersion);
    const upgraded = await runCli(["upgrade", project.dir], { account: later });
    console.log(upgraded.stdout);
    assert.equal(upgraded.code, 0, upgraded.stderr);
    assert.deepEqual(addresses(), before);
    assert.deepEqual(await project.linkModules().typecheck(), { code: 0, output: "" });
    const { problems, imports, warnings } = await project.plan();
    console.log(warnings.join("\n"));
    assert.deepEqual({ problems, imports }, { problems: [], imports: 0 });
    const drift = await runCli(["drift", project.dir, "--json"], { account: later });
    assert.deepEqual(JSON.parse(drift.stdout).changed, []);
    const types = new Set(before.map(([, type]) => type)).size;
    console.log(`${before.length} resources of ${types} types plan no change on provider ${providerVersion}.`);
  } finally {
    await account.close();
  }
}

void main();
