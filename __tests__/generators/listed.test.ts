import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { startAccount } from "../rig";
import { proveListed } from "../rig/prove-listed";
import type { SeedFile } from "../rig/seeds";

const folder = join(__dirname, "..", "listed");
const asked = process.env.REIMPORT_TEST_LISTED?.split(",");

async function chosenFiles(): Promise<SeedFile[]> {
  const names = asked && !asked.includes("all") ? asked : readdirSync(folder).map((file) => basename(file, ".ts"));
  const files: SeedFile[] = await Promise.all(names.map(async (name) => (await import(join(folder, name))).default));
  return files.filter(({ common }) => asked ?? common);
}

test("each seeded type is discovered, plans clean and holds its live values", async () => {
  const account = await startAccount();
  const findings = await proveListed(account, await chosenFiles()).finally(() => account.close());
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
