import { type Account, run } from "../../__tests__/rig";

/** Most of an apply is the provider's fixed waits, so they should all pass at once. */
export const APPLY = ["apply", "-auto-approve", "-parallelism=100"];

/** Runs Terraform with the account's shared provider process and returns what it printed. Throws if it fails. */
export function terraform(account: Account, cwd: string, [command = "", ...args]: string[]): Promise<string> {
  return account.provider.use(async (providerEnv) => {
    const env = { ...account.env, ...providerEnv };
    const { code, stdout, stderr } = await run("terraform", [command, "-no-color", ...args], { cwd, env });
    if (code !== 0) throw new Error(`terraform ${command} failed in ${cwd}:\n${account.provider.panic() ?? stderr}`);
    return stdout;
  });
}
