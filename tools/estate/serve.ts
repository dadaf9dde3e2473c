import { once } from "node:events";
import type { Account } from "../../__tests__/rig";

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The shell commands that turn this process's environment into the account's. */
export function shellEnvironment({ env }: Account): string {
  const differing = Object.keys({ ...process.env, ...env }).filter((name) => env[name] !== process.env[name]);
  const commands = differing.map((name) => {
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
