/** Why an object that was seen is not imported. */
export type Verdict =
  | { readonly kind: "owned"; readonly owner: string; readonly reason: string }
  | { readonly kind: "default" | "deleted" | "secret" | "unsupported"; readonly reason: string };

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

export function ownedByAnotherAccount(ownerId: string | undefined, caller: string): Verdict | undefined {
  return ownerId && ownerId !== caller ? ownedBy(`account ${ownerId}`, "it is shared with this account") : undefined;
}
