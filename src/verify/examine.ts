import { fullAddress, type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import type { Reading } from "../model/state";
import { blame, readingOf } from "../terraform/isolate";
import { followsFromCrash, plan, type PlanError, type PlanOptions, type Terraform } from "../terraform/plan";
import type { ResourceChange } from "../terraform/saved-plan";
import type { StateEntry } from "../terraform/state-file";
import { planDifferences, type PlanDifference } from "./plan-differences";
import type { ProblemCode } from "./problem";

/** What a plan says of one address. */
export interface Examined {
  readonly address: string;
  /** Absent for what the user added, and for what only the state holds. */
  readonly resource?: Placed;
  /** It has an import block, and the state does not hold it yet. */
  readonly isPending: boolean;
  readonly reading?: Reading;
  readonly errors: readonly PlanError[];
  readonly change?: ResourceChange;
  readonly differences: readonly PlanDifference[];
}

export interface ExaminedStack {
  readonly addresses: readonly Examined[];
  readonly errors: readonly StackError[];
}

/** An error that stops a whole stack, or that Terraform ties to no resource. */
export interface StackError {
  readonly code: ProblemCode;
  readonly address?: string;
  readonly message: string;
}

/**
 * Plans a stack and ties each error to its resource. A failed plan skips some imports. `read` then tries those apart,
 * if an error names no resource or if `thorough` is set.
 */
export async function examineStack(
  terraform: Terraform,
  resources: readonly Placed[],
  applied: readonly StateEntry[],
  read: (resources: readonly Placed[]) => Promise<Map<string, Reading>>,
  { thorough, ...options }: PlanOptions & { readonly thorough: boolean },
): Promise<ExaminedStack> {
  const { errors, crash, changes, states } = await plan(terraform, options);
  const changeOf = new Map(changes.map((change) => [change.address, change]));
  const resourceOf = new Map(resources.map((resource) => [fullAddress(resource), resource]));
  // A fault of the backend or the provider's own set-up stops everything, and says nothing about any resource.
  const isOfProvider = errors.some(({ address }) => address?.startsWith("provider["));
  const managed = errors.length > 0 && !isOfProvider ? new Set(applied.map(({ address }) => address)) : undefined;
  const isPending = (address: string): boolean =>
    Boolean(
      changeOf.get(address)?.change.importing ??
      (resourceOf.get(address)?.importFile && managed?.has(address) === false),
    );

  const readings = new Map<string, Reading>();
  for (const [address, state] of states) readings.set(address, { kind: "read", state });
  const isUnread = (address: string): boolean =>
    (options.targets?.has(address) ?? true) && isPending(address) && !readings.has(address);
  const unread = resources.filter((one) => isUnread(fullAddress(one)));
  const suspects = unread.map((resource) => ({ address: fullAddress(resource), id: resource.importId }));

  const errorsOf = new Map<string, PlanError[]>();
  const anonymous: PlanError[] = [];
  for (const error of errors.filter((error) => !followsFromCrash(error))) {
    const culprit = error.address ? undefined : blame(error, suspects, !crash);
    if (culprit) readings.set(culprit.address, readingOf(error));
    else if (!error.address || error.address.startsWith("provider[")) anonymous.push(error);
    else errorsOf.set(error.address, [...(errorsOf.get(error.address) ?? []), error]);
  }

  const open = unread.filter((resource) => !readings.has(fullAddress(resource)));
  const isolated = open.length > 0 && (thorough || crash || anonymous.length > 0) ? await read(open) : undefined;
  for (const resource of open) {
    const reading = isolated?.get(keyOf(resource));
    if (reading) readings.set(fullAddress(resource), reading);
  }
  const failures = new Set(
    [...(isolated?.values() ?? [])].flatMap((one) => (one.kind === "read" ? [] : JSON.stringify(one))),
  );
  const unexplained = anonymous.filter((error) => !failures.has(JSON.stringify(readingOf(error))));

  const catalog = resources[0]?.catalog;
  const differencesOf = ({ type, change }: ResourceChange): PlanDifference[] =>
    change.before && change.after && !change.actions.includes("no-op")
      ? planDifferences(
          change.before,
          change.after,
          change.after_unknown,
          catalog?.types.has(type) ? catalog.schemaOf(type).arguments : {},
        )
      : [];
  return {
    addresses: [...new Set([...resourceOf.keys(), ...changeOf.keys(), ...errorsOf.keys()])].map((address) => {
      const change = changeOf.get(address);
      return {
        address,
        resource: resourceOf.get(address),
        isPending: isPending(address),
        reading: readings.get(address),
        errors: errorsOf.get(address) ?? [],
        change,
        differences: change ? differencesOf(change) : [],
      };
    }),
    errors: [
      ...(crash && failures.size === 0
        ? [{ code: "provider-crashed", message: `The provider crashed: ${crash}` } as const]
        : []),
      ...unexplained.map(({ message }) => ({ code: "plan-failed", message }) as const),
    ],
  };
}
