import { secretValueTypes } from "../../../generators/tables/named-types";
import type { Listener } from "../../model/events";
import { keyOf, lastingKey, type Verdict, type Sighting } from "../../model/resource";
import type { Reading } from "../../model/state";
import { findTerraform } from "../../terraform/binary";
import { endpointEnv, withObjectReader, type ObjectReader } from "../../terraform/object-reader";
import { isLeftToProvider, selectedEntries } from "../generators";
import type { Resolved } from "../resolve";
import { namedIn, selectsByType, type Scope } from "../scope";
import { secretInState, withReading } from "./describe-state";

/** Lends a reader if a scope may need one. It says so, and checks for Terraform, before anything is scanned. */
export async function withProvider(
  scopes: readonly Scope[],
  listener: Listener,
  work: (reader?: ObjectReader) => Promise<void>,
): Promise<void> {
  const types = [...new Set(scopes.flatMap(providerReadTypes))];
  if (types.length === 0) return work();
  const subject = types.length > 3 ? `${types.length} types` : types.join(", ");
  const network = scopes.find(({ connection }) => connection.network)?.connection.network;
  if (!network) {
    const message = `Only the provider can read ${subject}, and a snapshot cannot serve it. Import those from AWS itself.`;
    listener({ kind: "warning", message });
    return work();
  }
  const binary = await findTerraform(network, `to read ${subject}`);
  listener({ kind: "notice", message: `The Terraform provider reads ${subject}, so this needs ${binary}.` });
  return withObjectReader({ binary, env: endpointEnv(network) }, listener, work);
}

function providerReadTypes(scope: Scope): string[] {
  const isForced = scope.selection.readWith === "provider";
  const entries = selectsByType(scope) ? selectedEntries(scope.selection) : [];
  return [
    ...entries.filter(({ kind }) => kind === "listing" || (isForced && kind === "full")),
    ...namedIn(scope).filter((named) => isForced || isLeftToProvider(named)),
  ].map(({ type }) => type);
}

/** Has the provider read each object that no generator describes, and that the scope may go on to select. */
export async function readWithProvider(
  resolved: Resolved,
  scope: Scope,
  { held, listener }: { readonly held?: ReadonlySet<string>; readonly listener: Listener },
  reader: ObjectReader | undefined,
): Promise<readonly Sighting[]> {
  const unread = new Set(toRead(resolved, scope, held));
  if (unread.size === 0) return resolved.sightings;
  const namedKeys = new Set(resolved.keys.map(([, key]) => key));
  const isSecret = ({ type }: Sighting): boolean => secretValueTypes.includes(type);
  const allowed = reader ? [...unread].filter((one) => !isSecret(one) || namedKeys.has(keyOf(one))) : [];
  for (const { type, importId } of allowed.filter(isSecret)) {
    listener({ kind: "warning", message: `${type} ${importId}: ${secretInState}` });
  }
  const readings = allowed.length > 0 ? await reader?.(scope.connection.account, allowed) : new Map<string, Reading>();
  const verdict: Verdict = reader
    ? { kind: "unselected", reason: "its state would hold a secret's value; name it with --id to import it" }
    : { kind: "unsupported", reason: "only the provider can read it, which a snapshot cannot serve" };
  return resolved.sightings.map((sighting) => {
    const reading = unread.has(sighting) ? readings?.get(keyOf(sighting)) : undefined;
    return reading ? withReading(sighting, reading) : unread.has(sighting) ? { ...sighting, verdict } : sighting;
  });
}

/** An object's tags and VPC are known only once it is read, so no condition on those rules it out here. */
function toRead({ sightings, keys }: Resolved, scope: Scope, held: ReadonlySet<string> | undefined): Sighting[] {
  const { selection } = scope;
  const types = new Set(selectsByType(scope) ? selectedEntries(selection).map(({ type }) => type) : []);
  const named = new Set(keys.map(([, key]) => key));
  const families = new Set<string | undefined>(keys.flatMap(([{ withChildren }, key]) => (withChildren ? key : [])));
  return sightings.filter((sighting) => {
    if (families.has(sighting.parent)) families.add(keyOf(sighting));
    if (sighting.body && selection.readWith !== "provider") return false;
    const isAskedFor = named.has(keyOf(sighting)) || held?.has(lastingKey(sighting));
    const kind = sighting.verdict?.kind;
    const isOpen =
      kind === undefined ||
      (kind === "default" && (selection.includeDefaults ?? isAskedFor)) ||
      (kind === "secret" && selection.includeSecureStrings);
    const isWanted = named.has(keyOf(sighting)) || types.has(sighting.type) || families.has(sighting.parent);
    return isOpen && (isWanted || selection.withDependencies);
  });
}
