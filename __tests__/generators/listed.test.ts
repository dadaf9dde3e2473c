import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { generatorIndex } from "../../generators/index.generated";
import { liveTransport } from "../../src/aws/live-transport";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { AccountScan } from "../../src/survey/discover/scan";
import { startAccount } from "../rig";
import { DEFAULT_REGION, FAKE_KEY } from "../rig/env";
import { proveListed } from "../rig/prove-listed";
import type { SeedFile } from "../rig/seeds";

const folder = join(__dirname, "..", "listed");
const asked = process.env.REIMPORT_TEST_LISTED?.split(",");

const isAsked = (service: string) => !asked || asked.includes("all") || asked.includes(service);

async function chosenFiles(): Promise<SeedFile[]> {
  const names = readdirSync(folder)
    .map((file) => basename(file, ".ts"))
    .filter(isAsked);
  const files: SeedFile[] = await Promise.all(names.map(async (name) => (await import(join(folder, name))).default));
  return files.filter(({ common }) => asked ?? common);
}

test("in an untouched account, no row fails or finds anything to import", async () => {
  const rows = generatorIndex.filter(({ isRow, service }) => isRow && isAsked(service));
  expect(rows.length).toBeGreaterThan(0);
  const account = await startAccount();
  const credentials = { accessKeyId: FAKE_KEY, secretAccessKey: FAKE_KEY };
  const session = new Session(liveTransport(Infinity), {
    endpoint: account.endpoint,
    credentials,
    forcePathStyle: true,
    // The Kinesis client would speak HTTP/2, which the rig does not.
    requestHandler: new NodeHttpHandler(),
  });
  const connection = {
    account: { id: account.id, partition: "aws" },
    session,
    regions: [DEFAULT_REGION],
    unreachable: {},
  };
  const generators = await Promise.all(rows.map((row) => row.load()));
  const scan = new AccountScan({ connection, catalog: defaultCatalog }, generators, () => {});
  const { sightings, ledger } = await scan.run().finally(() => account.close());
  const taken = sightings.filter(
    ({ type, verdict }) => rows.some((row) => row.type === type) && (!verdict || verdict.kind === "failed"),
  );
  expect([
    ...ledger.map(({ type, reason }) => `${type}: ${reason}`),
    ...taken.map(({ type, importId, verdict }) => `${type} ${importId}: ${verdict?.reason ?? "would be imported"}`),
  ]).toEqual([]);
});

test("each seeded type is discovered, plans clean and holds its live values", async () => {
  const files = await chosenFiles();
  if (asked && files.length === 0)
    return void process.stderr.write(`Nothing is proven: ${asked.join()} has no seeds.\n`);
  const account = await startAccount();
  const findings = await proveListed(account, files).finally(() => account.close());
  const failed = [...findings].filter(([, problems]) => problems.length > 0);
  const report = [
    `Proven: ${[...findings].flatMap(([type, problems]) => (problems.length === 0 ? type : [])).join(" ")}`,
    ...failed.map(([type, problems]) => [`FAILED ${type}`, ...problems.map((one) => one.slice(0, 900))].join("\n  ")),
    ...[...account.unanswered].map((operation) => `moto cannot answer ${operation}, so it listed nothing`),
  ];
  if (asked || failed.length > 0) process.stderr.write(`${report.join("\n")}\n`);
  expect(findings.size).toBeGreaterThan(0);
  expect(failed.map(([type]) => type).join(" ")).toBe("");
});
