import { settingTypes } from "../../generators/cloudformation/owned-arguments";
import { leftToOthers, type Aws, type Judge, type OwnershipRule } from "../../generators/kit";
import { ownershipRules } from "../../generators/ownership";
import { explain, verdictOf } from "../aws/call";
import { groupBy } from "../model/collections";
import { ledgerEntry, wholeListing, type LedgerEntry } from "../model/ledger";
import { globalRegion, listingOf, type Sighting, type Verdict } from "../model/resource";
import { block } from "../model/value";
import { isDeniedByOrganization } from "./discover/closed-regions";

export interface Owners {
  /**
   * Gives a sighting its owner, if a rule finds one. If a rule could not be checked, the object fails, unless the user
   * has vouched for it by naming it or by having it in the project.
   */
  readonly judge: (sighting: Sighting, isVouchedFor: (sighting: Sighting) => boolean) => Sighting;
  /** Each rule's calls count as a listing, so that the ledger can record their failure. */
  readonly listings: readonly string[];
  readonly failures: readonly LedgerEntry[];
}

/** One rule in one region. */
interface Check {
  readonly rule: OwnershipRule;
  readonly account: string;
  readonly region: string;
  readonly judge: Judge | undefined;
  /** Why the rule could not be prepared. */
  readonly error?: unknown;
}

/** Makes the calls that the ownership rules which span types need, such as listing the CloudFormation stacks. */
export async function prepareOwners(ports: readonly Aws[], released: readonly string[] = []): Promise<Owners> {
  const checks = await Promise.all(ports.flatMap((aws) => ownershipRules.map((rule) => prepare(rule, aws))));
  const byRegion = groupBy(checks, ({ region }) => region);
  // Nobody deploys from a region that the organization has closed, so it casts no doubt on global objects.
  const isClosed = ({ rule, error }: Check): boolean =>
    isDeniedByOrganization(error) && checks.some((other) => other.rule === rule && !other.error);
  byRegion.set(
    globalRegion,
    checks.filter((check) => !isClosed(check)),
  );

  const judge: Owners["judge"] = (sighting, isVouchedFor) => {
    if (sighting.verdict?.kind === "owned") return sighting;
    const here = byRegion.get(sighting.region) ?? [];
    const verdictOn = (candidate: Sighting): Verdict | undefined => {
      for (const { judge } of here) {
        const verdict = judge?.(candidate);
        if (verdict && !(verdict.kind === "owned" && released.includes(verdict.owner))) return verdict;
      }
      return undefined;
    };
    const verdict = verdictOn(sighting);
    if (verdict) return { ...sighting, verdict };
    const unmade = here.find(({ rule, error }) => error && rule.mayMiss?.(sighting.type));
    return unmade && !sighting.verdict && !isVouchedFor(sighting)
      ? { ...sighting, verdict: inDoubt(unmade) }
      : withoutOwnedArguments(sighting, verdictOn);
  };
  const listing = ({ account, region, rule }: Check): Pick<Sighting, "account" | "region" | "type"> => ({
    account,
    region,
    type: `ownership by ${rule.name}`,
  });
  return {
    judge,
    listings: checks.map(listing).map(listingOf),
    failures: checks.flatMap((check) =>
      check.error ? ledgerEntry({ ...listing(check), importId: wholeListing }, verdictOf(check.error)) : [],
    ),
  };
}

/** Takes out the arguments that someone else owns, such as a stack's policy on a queue. An apply would undo their changes. */
function withoutOwnedArguments(sighting: Sighting, verdictOn: (setting: Sighting) => Verdict | undefined): Sighting {
  let { body } = sighting;
  for (const [argument, type] of Object.entries(settingTypes[sighting.type] ?? {})) {
    const verdict = verdictOn({ ...sighting, type, tags: new Map() });
    if (!body || verdict?.kind !== "owned") continue;
    const fields = Object.entries(body.config.fields).filter(([name]) => name !== argument);
    const ignore = { ...body.ignore, [argument]: leftToOthers(`${verdict.owner} sets it`) };
    body = { ...body, config: block(Object.fromEntries(fields)), ignore };
  }
  return body === sighting.body ? sighting : { ...sighting, body };
}

async function prepare(rule: OwnershipRule, aws: Aws): Promise<Check> {
  const { account, region } = aws;
  try {
    return { rule, account, region, judge: await rule.prepare(aws) };
  } catch (error) {
    return { rule, account, region, judge: rule.fallback, error };
  }
}

function inDoubt({ rule, error }: Check): Verdict {
  const reason = `it may belong to ${rule.name}, which could not be checked (${explain(error)}); --id imports it`;
  return { ...verdictOf(error), reason };
}
