import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readsOf } from "../../generators/kit/listed/define";
import { generatorsFolder, loadRecords } from "../generator-records";
import { apiNames, botoService, offeredRegions } from "./botocore";
import { counterpartsFile, counterpartsText } from "./counterparts";
import { byLine, minedFolder, minedText } from "./mine";

/** Signing names that are not the prefix of the service's IAM actions. */
const iamPrefixes: Readonly<Record<string, string>> = { monitoring: "cloudwatch", tagging: "tag" };

/** Every API is named, used or not, so that adding a row never changes this file. */
function writeApiNames(): void {
  const apis = apiNames.map((api): [string, object] => {
    const { serviceId, endpointPrefix, signingName = endpointPrefix } = botoService(api).metadata;
    return [api, { serviceId, iamPrefix: iamPrefixes[signingName] ?? signingName.toLowerCase() }];
  });
  writeFileSync(join(generatorsFolder, "tables", "apis.json"), `${byLine(Object.fromEntries(apis))}\n`);
}

function writeEndpoints(): void {
  const offers = apiNames.map(botoService).map((one) => [one.metadata.serviceId, offeredRegions(one).join(" ")]);
  const known = Object.fromEntries(offers.filter(([, regions]) => regions));
  writeFileSync(join(minedFolder, "..", "endpoints.json"), `${byLine(known)}\n`);
}

/** Mines the APIs that the rows of these services call. With none named, mines all and removes what no row uses. */
function main(services: readonly string[]): void {
  if (services.length === 0) {
    writeApiNames();
    writeEndpoints();
  }
  const generators = loadRecords().generators.map(({ record }) => record);
  writeFileSync(counterpartsFile, counterpartsText(generators));
  const rows = generators.flatMap(({ row }) => row ?? []);
  const unknown = services.find((service) => rows.every((row) => row.service !== service));
  if (unknown) throw new Error(`No row has the service ${unknown}.`);
  const chosen = rows.filter(({ service }) => services.length === 0 || services.includes(service));
  for (const api of new Set(chosen.flatMap(readsOf).map((read) => read.api))) {
    try {
      writeFileSync(join(minedFolder, `${api}.json`), minedText(api, rows));
    } catch (error) {
      console.error(String(error));
      process.exitCode = 1;
    }
  }
  for (const file of readdirSync(minedFolder)) {
    if (rows.flatMap(readsOf).every(({ api }) => api !== basename(file, ".json"))) rmSync(join(minedFolder, file));
  }
}

main(process.argv.slice(2));
