import { writingReads } from "../../generators/tables/writing-reads";
import { explain } from "../aws/call";
import { connect } from "../aws/connect";
import type { SynthesizedStack } from "../project/inspect/synthesis";
import type { StateEntry } from "../terraform/state-file";
import type { Access } from "./access";
import type { StackError } from "./examine";

/**
 * The provider writes to AWS when it reads certain broken objects. This checks all that a plan would read, whether the
 * state holds it or an import block names it, and gives an error for each that is broken so or cannot be checked.
 */
export async function writingReadErrors(
  { imports, providers }: SynthesizedStack,
  applied: readonly StateEntry[],
  { profile, endpointUrl }: Access,
): Promise<StackError[]> {
  const held = applied.map(({ address, type, attributes: { id } }) => ({ address, type, id }));
  const named = [...imports].map(([to, id]) => ({
    address: to,
    type: /(\w+)\.[\w-]+(\[[^\]]*\])?$/.exec(to)?.[1],
    id,
  }));
  const suspects = [...held, ...named].flatMap(({ type = "", address, id }) => {
    const check = writingReads[type];
    return check ? { address, id: String(id), check } : [];
  });
  if (suspects.length === 0) return [];

  const messages = new Map<string, string>();
  // A state does not show which of several providers reads a resource, so each one's account is checked.
  for (const provider of providers) {
    const access = { profile: provider.profile ?? profile, roleArn: provider.roleArn };
    const port = connect(access, provider.region ? [provider.region] : [], { endpointUrl }).then(
      ({ session, account, regions: [region = ""] }) => session.port(account.id, account.partition, region),
    );
    const checks = suspects.map(async ({ address, id, check }) => {
      const reason = await port
        .then((aws) => check(id, aws))
        .catch((error: unknown) => `reading it may write to AWS, and the check for that failed: ${explain(error)}`);
      if (reason) messages.set(address, `The stack was not planned because of ${id}: ${reason}`);
    });
    await Promise.all(checks);
  }
  return [...messages].map(([address, message]) => ({ code: "read-may-write", address, message }));
}
