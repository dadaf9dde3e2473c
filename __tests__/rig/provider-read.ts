import { join } from "node:path";
import type { ImportResult, VerifyResult } from "../../src";
import type { Account } from "./account";
import { openProject } from "./project";
import { runCli, tempFolder } from "./run";

/** Has the provider read every resource of an account, and counts those that plan clean before and after --fix. */
export async function measureProviderRead(account: Account, selection: string[] = []) {
  const dir = join(tempFolder(), "infra");
  async function cli(...args: string[]) {
    const { stdout, stderr } = await account.provider.use((env) => runCli([...args, "--json"], { account, env }));
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout);
  }
  const imported: ImportResult = await cli("import", "--out", dir, "--read-with", "provider", ...selection);
  const project = openProject(dir, account);
  const { fixed, problems, undeclared }: VerifyResult = await cli("verify", dir, "--fix");

  // What the provider could not read, and what --fix took out of the code, count as not clean.
  const total = imported.counts.imported + imported.counts.failed;
  const count = (entries: readonly { stack?: string; address?: string }[]) =>
    new Set(entries.map(({ stack, address }) => `${stack} ${address}`)).size;
  return {
    total,
    types: new Set(imported.added.map(({ type }) => type)).size,
    cleanAtFirst: imported.counts.imported - count([...fixed, ...problems]),
    cleanAfterFix: project.manifest().resources.length - count(problems),
    unread: imported.ledger.filter(({ status }) => status === "failed"),
    fixed,
    problems,
    undeclared,
  };
}
