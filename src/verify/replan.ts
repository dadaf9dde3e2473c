/** After a round of fixes, a stack is planned again only where its plan may have changed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { groupBy } from "../model/collections";
import type { Examined, ExaminedStack } from "./examine";

/** Each is an argument of the command, and a plan of many is hardly quicker than a whole one. */
const mostTargets = 100;

const configSchema = z.looseObject({
  resource: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
});

/** A stack's Terraform JSON: the text of each resource by its address, of the import blocks, and of all the rest. */
export interface StackText {
  readonly resources: ReadonlyMap<string, string>;
  readonly imports: string;
  readonly rest: string;
}

export function stackText(workingDirectory: string): StackText {
  const json: unknown = JSON.parse(readFileSync(join(workingDirectory, "cdk.tf.json"), "utf8"));
  const { resource, import: imports = [], "//": comments, ...rest } = configSchema.parse(json);
  const resources = Object.entries(resource).flatMap(([type, byName]) =>
    Object.entries(byName).map(([name, body]) => [`${type}.${name}`, JSON.stringify(body)] as const),
  );
  return { resources: new Map(resources), imports: JSON.stringify(imports), rest: JSON.stringify(rest) };
}

/**
 * The resources whose text has changed or whose plan was not clean, and all that refer to those. Gives `undefined` if
 * the whole stack has to be planned.
 */
export function targetsOf(earlier: ExaminedStack & { text: StackText }, now: StackText): Set<string> | undefined {
  const { text, addresses, errors } = earlier;
  const hasSameResources = isDeepStrictEqual(new Set(text.resources.keys()), new Set(now.resources.keys()));
  if (errors.length > 0 || text.imports !== now.imports || text.rest !== now.rest || !hasSameResources)
    return undefined;

  const clean = new Set(addresses.filter(isClean).map(({ address }) => address));
  // These are a module's, or one of several with a count, or are only in the state.
  if (addresses.some(({ address }) => !now.resources.has(address))) return undefined;
  const isOpen = ([address, body]: [string, string]): boolean =>
    !clean.has(address) || body !== text.resources.get(address);
  const targets = new Set([...now.resources].filter(isOpen).map(([address]) => address));

  const mentions = [...now.resources].flatMap(([user, body]) => addressesIn(body).map((used) => ({ user, used })));
  const usersOf = groupBy(mentions, ({ used }) => used);
  for (const target of targets) for (const { user } of usersOf.get(target) ?? []) targets.add(user);
  // A local or a data source may pass a changed value on to any resource.
  const isPassedOn = addressesIn(now.rest).some((address) => targets.has(address));
  return isPassedOn || targets.size > mostTargets ? undefined : targets;
}

/** What a plan of the targets says of them, with what the earlier plan said of the others. */
export function merged(earlier: ExaminedStack, partial: ExaminedStack, targets: ReadonlySet<string>): ExaminedStack {
  // The plan has also read what the targets refer to, which may have changed in AWS since.
  const isPlanned = ({ address, change, errors }: Examined): boolean =>
    targets.has(address) || change !== undefined || errors.length > 0;
  const all = [...earlier.addresses, ...partial.addresses.filter(isPlanned)];
  return { addresses: [...new Map(all.map((one) => [one.address, one])).values()], errors: partial.errors };
}

function isClean({ change, errors }: Examined): boolean {
  return errors.length === 0 && change?.change.actions.join() === "no-op";
}

function addressesIn(text: string): string[] {
  return [...text.matchAll(/\b(?=([a-z]\w*\.[\w-]+))/g)].flatMap(([, address]) => address ?? []);
}
