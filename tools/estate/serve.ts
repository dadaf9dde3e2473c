import { once } from "node:events";
import type { Account } from "../../__tests__/rig";

/** The other shell needs these even if this one happens to have the same values. */
const ALWAYS_SET = /^(AWS_|TF_|CHECKPOINT_)|_PROXY$/;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The shell commands that turn this process's environment into the account's. */
export function shellEnvironment({ env }: Account): string {
  const names = Object.keys({ ...process.env, ...env }).filter(
    (name) => ALWAYS_SET.test(name) || env[name] !== process.env[name],
  );
  const commands = names.map((name) => {
    const value = env[name];
    return value === undefined ? `unset ${name}` : `export ${name}=${quoted(value)}`;
  });
  return `${commands.join("\n")}\n`;
}

export async function untilInterrupted(): Promise<void> {
  // The rig's servers do not keep a process alive.
  const keepAlive = setInterval(() => {}, 60_000);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  clearInterval(keepAlive);
}
