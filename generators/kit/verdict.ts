/** Why an object that was seen is not imported. */
export type Verdict =
  | { readonly kind: "owned"; readonly owner: string; readonly reason: string }
  | { readonly kind: "default" | "deleted" | "secret"; readonly reason: string }
  /** With `fixedIn`, the verdict holds only for versions of the provider before that one. */
  | { readonly kind: "unsupported"; readonly reason: string; readonly fixedIn?: string };

/** Someone else manages it. The evidence names the field or tag that says so. */
export function ownedBy(owner: string, evidence: string): Verdict {
  return { kind: "owned", owner, reason: evidence };
}

/** The object is deleted, or soon will be, although AWS still lists it. `drift` and `--prune` count it as gone. */
export function beingDeleted(evidence: string): Verdict {
  return { kind: "deleted", reason: evidence };
}

/** AWS made it and the user has not changed it. `--include-defaults` imports it. */
export function awsDefault(evidence: string): Verdict {
  return { kind: "default", reason: evidence };
}

/** Importing it would put a secret in Terraform's state. `--include-secure-strings` imports it. */
export function holdsSecret(reason: string): Verdict {
  return { kind: "secret", reason };
}

/** It is the user's, but the provider cannot import or describe it. */
export function unsupported(reason: string): Verdict {
  return { kind: "unsupported", reason };
}

/**
 * Rules out an object that has one of these settings, each given by its name and whether it is set. It is for types
 * whose update replaces the whole object, and so removes whatever the provider has no argument for.
 */
export function updateWouldDrop(settings: Readonly<Record<string, unknown>>): Verdict | undefined {
  const held = Object.keys(settings).filter((name) => settings[name]);
  if (held.length === 0) return undefined;
  return unsupported(`an update would drop what the provider cannot describe: its ${held.join(", its ")}`);
}

/**
 * Rules out an object whose reply lacks one of these fields, each given by its name and value. The provider would crash
 * on it, and the whole stack would have no plan. `npm run absent-fields` finds such fields.
 */
export function crashesWithout(fields: Readonly<Record<string, unknown>>, fixedIn?: string): Verdict | undefined {
  const absent = Object.keys(fields).find((name) => fields[name] === undefined);
  if (!absent) return undefined;
  const remedy = fixedIn ? `; provider ${fixedIn} and later read it` : "";
  return { kind: "unsupported", reason: `AWS gives no ${absent} for it, which crashes the provider${remedy}`, fixedIn };
}

export function ownedByAnotherAccount(ownerId: string | undefined, caller: string): Verdict | undefined {
  return ownerId && ownerId !== caller ? ownedBy(`account ${ownerId}`, "it is shared with this account") : undefined;
}
