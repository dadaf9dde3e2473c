import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { generatorIndex } from "../../generators/index.generated";
import provenListed from "../../generators/tables/proven-listed.json";
import { liveTransport } from "../../src/aws/live-transport";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { AccountScan } from "../../src/survey/discover/scan";
import { saveListedProofs } from "../../tools/rig/proofs";
import { startAccount } from "../rig";
import { DEFAULT_REGION, FAKE_KEY } from "../rig/env";
import { proveListed } from "../rig/prove-listed";
import type { SeedFile } from "../rig/seeds";

const folder = join(__dirname, "..", "listed");
const asked = process.env.REIMPORT_TEST_LISTED?.split(",");

const isAsked = (service: string) => !asked || asked.includes("all") || asked.includes(service);

const load = createRequire(__filename);
const seedFiles = readdirSync(folder).map((file): SeedFile & { name: string } => ({
  name: basename(file, ".ts"),
  ...load(join(folder, file)).default,
}));
const typesOf = (files: SeedFile[]) => new Set(files.flatMap(({ seeds }) => seeds.flatMap(({ type }) => type ?? [])));

/** The common files go together, as in every test run. The rest go in batches, so that one failure hides little. */
function batches(): (typeof seedFiles)[] {
  const chosen = seedFiles.filter(({ name }) => isAsked(name));
  const rare = asked ? chosen.filter(({ common }) => !common) : [];
  const size = 20;
  const parts = Array.from({ length: Math.ceil(rare.length / size) }, (_, n) => rare.slice(n * size, (n + 1) * size));
  return [chosen.filter(({ common }) => common), ...parts].filter((files) => files.length > 0);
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

test("each stored proof still has its seed", () => {
  const seeded = typesOf(seedFiles);
  if (asked) saveListedProofs((type) => !seeded.has(type));
  else expect(Object.keys(provenListed).filter((type) => !seeded.has(type))).toEqual([]);
});

for (const files of batches()) {
  const names = files.map(({ name }) => name).join(" ");
  test(`each seeded type is discovered, plans clean and holds its live values: ${names}`, async () => {
    const seeded = typesOf(files);
    // A batch that breaks off must not leave its old proofs standing.
    if (asked) saveListedProofs((type) => seeded.has(type));
    const account = await startAccount();
    const { findings, proofs } = await proveListed(account, files).finally(() => account.close());
    if (asked) saveListedProofs((type) => seeded.has(type), proofs);
    const failed = [...findings].filter(([, problems]) => problems.length > 0);
    const report = [
      `Proven: ${Object.keys(proofs).join(" ")}`,
      ...failed.map(([type, problems]) => [`FAILED ${type}`, ...problems.map((one) => one.slice(0, 900))].join("\n  ")),
      ...[...account.unanswered].map((operation) => `moto cannot answer ${operation}, so it listed nothing`),
    ];
    if (asked || failed.length > 0) process.stderr.write(`${report.join("\n")}\n`);
    expect(findings.size).toBeGreaterThan(0);
    expect(failed.map(([type]) => type).join(" ")).toBe("");
  });
}
