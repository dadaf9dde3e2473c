import { whyDenied } from "../model/denial";
import type { Reading } from "../model/state";
import { followsFromCrash, type Plan, type PlanError } from "./plan";

export interface Import {
  readonly address: string;
  readonly id: string;
}

/**
 * Reads each import with `planAll`. After a crash, or an error that names no resource, it finds the resource at fault
 * by planning each half of the unexplained imports again.
 */
export async function readIsolated(
  imports: readonly Import[],
  planAll: (imports: readonly Import[]) => Promise<Plan>,
): Promise<Map<string, Reading>> {
  const { states, errors, crash } = await planAll(imports);
  const readings = new Map<string, Reading>();
  for (const [address, state] of states) readings.set(address, { kind: "read", state });
  const unread = (): Import[] => imports.filter(({ address }) => !readings.has(address));

  const suspects = unread();
  const unclaimed: PlanError[] = [];
  // If the provider read the object, the error is only about Terraform's generated config, which we do not use.
  for (const error of errors.filter((error) => !followsFromCrash(error) && !states.has(error.address ?? ""))) {
    const culprit = blame(error, suspects, !crash);
    if (culprit) readings.set(culprit.address, readingOf(error));
    else unclaimed.push(error);
  }

  const rest = unread();
  const ofProvider = unclaimed.find(({ address }) => address?.startsWith("provider["));
  const failures = new Map(unclaimed.map(readingOf).map((reading) => [JSON.stringify(reading), reading]));
  const [first = failure("Terraform gave no reason", true)] = failures.values();
  // A crash also fails imports that did not cause it, so one is blamed only if it was planned alone.
  const isSettled = ofProvider ?? (crash ? imports.length === 1 : rest.length === 1 || failures.size < 2);
  if (isSettled) {
    const ofAll = ofProvider && failure(tidy(ofProvider.message), true);
    const reading = ofAll ?? (crash ? failure(`the provider crashed on it: ${crash}`, false) : first);
    for (const { address } of rest) readings.set(address, reading);
    return readings;
  }
  const middle = Math.ceil(rest.length / 2);
  for (const half of [rest.slice(0, middle), rest.slice(middle)].filter(({ length }) => length > 0)) {
    for (const [address, reading] of await readIsolated(half, planAll)) readings.set(address, reading);
  }
  return readings;
}

/** The one import that an error names by its address or, with `byId`, by its id. */
export function blame(error: PlanError, imports: readonly Import[], byId: boolean): Import | undefined {
  const { address: given, message } = error;
  const named = imports.find(({ address }) => address === given || mentions(message, address));
  const [only, rival] = byId && !given ? imports.filter(({ id }) => mentions(message, id)) : [];
  return named ?? (rival ? undefined : only);
}

function mentions(message: string, word: string): boolean {
  return [`"${word}"`, `(${word})`, ` ${word} `].some((form) => message.includes(form));
}

function failure(reason: string, isPassing: boolean): Reading {
  return { kind: "failed", reason, isPassing };
}

export function readingOf({ message }: PlanError): Reading {
  if (message.startsWith("Cannot import non-existent remote object")) return { kind: "missing" };
  if (/AccessDenied|Unauthorized|AuthorizationError|Forbidden|NotAuthorized|StatusCode: 40[13]/.test(message)) {
    const action = /perform: ([\w-]+:\w+)/.exec(message)?.[1] ?? /operation error ([^,]+),/.exec(message)?.[1];
    return failure(whyDenied("the provider needs", action ?? "more permissions", tidy(message)), true);
  }
  const passing = /Expired|Throttl|Rate ?exceeded|timeout|maximum number of attempts|send failed|StatusCode: (5|429)/i;
  return failure(`the provider cannot read it: ${tidy(message)}`, passing.test(message));
}

/** Puts a message on one line, and removes the parts that would change the report on every run. */
function tidy(message: string): string {
  return message.replace(/(RequestID|HostID): [^,]*, /g, "").replace(/\s+/g, " ");
}
