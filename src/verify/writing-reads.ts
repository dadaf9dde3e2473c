import { writingReads } from "../../generators/tables/writing-reads";
import { explain } from "../aws/call";
import { connect, type NetworkOptions } from "../aws/connect";
import { stateEntries, type Terraform } from "../terraform/plan";
import type { Synthesized } from "./build";

/** An object that the provider must not read, since it would write to AWS. */
export interface Hazard {
  readonly address: string;
  readonly message: string;
}

/**
 * Checks what a stack's plan would read, whether the state holds it or an import block names it. An object that cannot
 * be checked is a hazard too. `profile` serves where a provider names none.
 */
export async function hazardsOf(
  { imports, providers }: Synthesized,
  terraform: Terraform,
  profile: string | undefined,
  network: NetworkOptions,
): Promise<Hazard[]> {
  const held = (await stateEntries(terraform)).map(({ address, type, attributes: { id } }) => ({ address, type, id }));
  const named = imports.map(({ to, id }) => ({ address: to, type: /(\w+)\.[\w-]+(\[[^\]]*\])?$/.exec(to)?.[1], id }));
  const suspects = [...held, ...named].flatMap(({ type = "", address, id }) => {
    const check = writingReads[type];
    return check ? { address, id: String(id), check } : [];
  });
  if (suspects.length === 0) return [];

  const hazards = new Map<string, string>();
  // A state does not show which of several providers reads a resource, so each one's account is checked.
  for (const provider of providers) {
    const access = { profile: provider.profile ?? profile, roleArn: provider.roleArn };
    const port = connect(access, provider.region ? [provider.region] : [], network).then(
      ({ session, account, regions: [region = ""] }) => session.port(account.id, account.partition, region),
    );
    const checks = suspects.map(async ({ address, id, check }) => {
      const reason = await port
        .then((aws) => check(id, aws))
        .catch((error: unknown) => `reading it may write to AWS, and the check for that failed: ${explain(error)}`);
      if (reason) hazards.set(address, `The stack was not planned because of ${id}: ${reason}`);
    });
    await Promise.all(checks);
  }
  return [...hazards].map(([address, message]) => ({ address, message }));
}
