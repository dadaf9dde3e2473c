import { join, resolve } from "node:path";
import { lastingId } from "../../../generators/tables/revisions";
import { ReimportError } from "../../model/errors";
import type { Finding } from "../../model/finding";
import type { Project } from "../../model/project";
import { shellWord } from "../../model/shell-word";
import { describeLocation, stateLocation } from "../../model/state-location";
import type { Inspection } from "./inspect";
import { readState, type StackState } from "./read-state";

function addressesOf(state: StackState | undefined): string[] {
  return state?.kind === "read" ? state.entries.map(({ address }) => address) : [];
}

/**
 * Refuses to point a stack at a state that is not its own: an empty one while its resources are in another, or one
 * that another project wrote. Gives a finding for each new stack whose key could not be checked.
 */
export async function guardBackend(before: Project, after: Project, inspection: Inspection): Promise<Finding[]> {
  const findings: Finding[] = [];
  const moves: string[] = [];
  for (const stack of after.stacks) {
    const { name } = stack;
    const target = stateLocation(stack, after.settings);
    const to = describeLocation(target);
    const current = inspection.standing.stacks.find((one) => one.name === name);
    const from = current && describeLocation(current.declarations.state);
    if (from === to || (current && describeLocation(stateLocation(stack, before.settings)) === to)) continue;

    const state = await readState(name, target, inspection.access);
    if (current?.state.kind === "unreadable") throw unreadable(name, from ?? "", current.state.reason);
    const [own, found] = [addressesOf(current?.state), new Set(addressesOf(state))];
    if (state.kind === "unreadable") {
      if (own.length > 0) throw unreadable(name, to, state.reason);
      const message = `${to} cannot be read, so it is not known whether another project keeps its state there. ${state.reason}`;
      findings.push({ code: "state-unreadable", stack: name, message });
      continue;
    }

    const isOwn = (address: string): boolean =>
      inspection.standing.declaresAddress(name, address) || own.includes(address);
    const lineages = [current?.state, state].map((one) => (one?.kind === "read" ? one.lineage : undefined));
    const isForeign = ![...found].every(isOwn) || holdsOtherObjects(name, state, inspection);
    if (isForeign && !(lineages[0] && lineages[0] === lineages[1])) {
      throw new ReimportError(
        "state-key-taken",
        `${to} already holds the state of another project, whose resources an apply of this one would destroy. ` +
          "Nothing was written. Give this project a prefix of its own, with --backend s3://BUCKET/PREFIX.",
      );
    }
    if (current && own.some((address) => !found.has(address))) {
      const { state: source } = current.declarations;
      const path = source.kind === "local" ? resolve(inspection.access.directory, source.path) : from;
      const stackFolder = shellWord(join(inspection.access.directory, "cdktf.out/stacks", name));
      moves.push(
        source.kind === "custom"
          ? `terraform -chdir=${stackFolder} state pull | aws s3 cp - ${shellWord(to)}`
          : `aws s3 cp ${shellWord(path ?? "")} ${shellWord(to)}`,
      );
    }
  }
  if (moves.length === 0) return findings;
  throw new ReimportError(
    "state-not-moved",
    [
      "The new backend does not hold this project's state yet, so nothing was written. Copy the state there:",
      ...moves.map((command) => `  ${command}`),
      'Then run this import again, and "terraform init -reconfigure" in each stack.',
    ].join("\n"),
  );
}

/** Twins have the same addresses, so only the objects at them show whose state this is. */
function holdsOtherObjects(stack: string, state: StackState, { standing }: Inspection): boolean {
  return (state.kind === "read" ? state.entries : []).some(({ address, attributes }) => {
    const { type = "", exposes = {} } = standing.resourceAt(stack, address) ?? {};
    const [own, found] = exposes.arn ? [exposes.arn, attributes.arn] : [exposes.id, attributes.id];
    return own !== undefined && typeof found === "string" && lastingId(type, own) !== lastingId(type, found);
  });
}

function unreadable(stack: string, location: string, reason: string): ReimportError {
  return new ReimportError(
    "state-unreadable",
    `The backend of ${stack} cannot change while ${location} cannot be read. ${reason}`,
  );
}
