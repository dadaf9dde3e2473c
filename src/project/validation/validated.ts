import { describeCorrection, type Correction } from "../../model/correction";
import type { Listener } from "../../model/events";
import { ledgerEntry, type LedgerEntry } from "../../model/ledger";
import type { Project } from "../../model/project";
import { keyOf, type Resource } from "../../model/resource";
import { sameValue, withDropped } from "../../shape/correct";
import { argumentsNamed, dropsFor } from "../../shape/refusals";
import type { Survey } from "../../survey/survey";
import { mostVaried } from "./sample";
import type { Validator } from "./validator";

/** Terraform's cost grows faster than the number of resources, and this many take it some ten seconds. */
const maxValidated = 2000;

/** Leaving out one argument can make the provider refuse another. */
const maxRounds = 3;

const maxListed = 20;

type CorrectedSurvey = Survey & { readonly corrections?: readonly Correction[] };

/** What became of a resource that the provider refused. */
interface Mended {
  readonly original: Resource;
  readonly corrections: readonly Correction[];
  /** Absent if it is set aside. */
  readonly resource?: Resource;
  readonly entry?: LedgerEntry;
}

/**
 * Has the provider validate the resources that are new or changed. What it refuses is left out, and stored as a
 * correction, so that later runs and `drift` do the same without the provider.
 */
export async function validated(
  found: CorrectedSurvey,
  project: Pick<Project, "resources">,
  validator: Validator,
  listener: Listener,
): Promise<CorrectedSurvey> {
  const stored = new Map(project.resources.map((resource) => [keyOf(resource), resource.config]));
  const unchecked = found.resources.filter((resource) => !sameValue(stored.get(keyOf(resource)), resource.config));
  const chosen = mostVaried(unchecked, maxValidated);
  const mended = await mend(chosen, validator, listener);
  if (mended && chosen.length < unchecked.length) {
    const message = `Of ${unchecked.length} resources, the provider validated the ${chosen.length} that differ most.`;
    listener({ kind: "notice", message });
  }
  if (!mended?.size) return found;

  const outcomes = [...mended.values()];
  warnOf(outcomes, listener);
  const outcomeOf = (resource: Resource): Pick<Mended, "resource" | "entry"> =>
    mended.get(keyOf(resource)) ?? { resource };
  return {
    ...found,
    resources: found.resources.flatMap((resource) => outcomeOf(resource).resource ?? []),
    ledger: [...found.ledger, ...outcomes.flatMap(({ entry }) => entry ?? [])],
    corrections: [...(found.corrections ?? []), ...outcomes.flatMap(({ corrections }) => corrections)],
    named: found.named.map((result) => {
      if (!result.resource) return result;
      const { resource, entry } = outcomeOf(result.resource);
      return { named: result.named, resource, entry };
    }),
  };
}

/** The refused resources by their keys, or `undefined` if the provider could not be asked at all. */
async function mend(
  resources: readonly Resource[],
  validator: Validator,
  listener: Listener,
): Promise<Map<string, Mended> | undefined> {
  const mended = new Map<string, Mended>();
  let pending = resources;
  for (let round = 1; pending.length > 0; round++) {
    listener({ kind: "progress", activity: "Validating with the provider" });
    const errors = await validator(pending);
    if (typeof errors === "string") {
      listener({ kind: "notice", message: `The provider has not validated the code, since ${errors}.` });
      return round > 1 ? mended : undefined;
    }
    pending = pending.flatMap((resource, n) => {
      const refusals = errors[n] ?? [];
      if (refusals.length === 0) return [];
      const key = keyOf(resource);
      const { original = resource, corrections = [] } = mended.get(key) ?? {};
      const { drops, isWhole } = dropsFor(resource, refusals);
      if (isWhole && round < maxRounds) {
        const next = drops.reduce((one, { argument }) => withDropped(one, argument), resource);
        mended.set(key, { original, resource: next, corrections: [...corrections, ...drops] });
        return next;
      }
      // The provider's message is not stored, since it may quote a secret.
      const reason = `the provider rejects its ${argumentsNamed(resource, refusals).join(", ") || "config"}`;
      mended.set(key, {
        original,
        entry: ledgerEntry(resource, { kind: "unsupported", reason }),
        corrections: [{ key, kind: "excluded", reason, value: original.config }],
      });
      return [];
    });
  }
  return mended;
}

function warnOf(outcomes: readonly Mended[], listener: Listener): void {
  const lines = outcomes.flatMap(({ original: { type, importId }, corrections }) =>
    corrections.map((correction) => `${type} ${importId}: ${describeCorrection(correction)}.`),
  );
  const rest = lines.length > maxListed ? [`The report lists ${lines.length - maxListed} more such corrections.`] : [];
  for (const message of [...lines.slice(0, maxListed), ...rest]) listener({ kind: "warning", message });
}
