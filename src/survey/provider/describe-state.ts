import { fill } from "../../../generators/kit/listed/template";
import { typeHooks } from "../../../generators/tables/hooks.generated";
import { inlineMembers } from "../../../generators/tables/inline-members";
import { movedInState } from "../../../generators/tables/moved-in-state";
import { typeFacts } from "../../../generators/tables/types.generated";
import type { Body, Sighting } from "../../model/resource";
import { argumentAt, type Typed } from "../../model/schema";
import { neverRead, type Reading, type State } from "../../model/state";
import { tagsOf } from "../../model/tags";
import { unseenArguments } from "./older-reading";
import { block, type Value } from "../../model/value";
import { stateToConfig } from "./state-config";
import { nameIn, tagsIn, vpcIn } from "./state-identity";
import { exposesOf, linksOf, withParent } from "./state-links";
import { withoutStock } from "./stock-values";
import { whyFirstPlanUpdates } from "./unset-flags";

export const secretInState = "The provider keeps its secret value in plans and in the state, so protect those.";

/** Fills in a sighting from what the provider read. What its listing already said stands. */
export function withReading(sighting: Sighting, reading: Reading, isAskedFor = false): Sighting {
  if (reading.kind === "missing") return { ...sighting, verdict: { kind: "deleted", reason: "it does not exist" } };
  if (reading.kind === "failed") return { ...sighting, verdict: { kind: "failed", reason: reading.reason } };
  const { state } = reading;
  const verdict = typeHooks[sighting.type]?.unsafeState?.(state);
  if (verdict) return { ...sighting, verdict };
  const update = !isAskedFor && whyFirstPlanUpdates(sighting, state);
  if (update)
    return { ...sighting, verdict: { kind: "unsupported", reason: `${update}; --id imports it all the same` } };
  const body = bodyOf(sighting, withoutStock(sighting, withoutMembers(sighting, state)));
  const tags = new Map([...tagsIn(state), ...tagsOf(body.config), ...sighting.tags]);
  return {
    ...sighting,
    name: nameIn(state, sighting, tags),
    vpcId: sighting.vpcId ?? vpcIn(state),
    exposes: { ...exposesOf(sighting, state), ...sighting.exposes },
    tags,
    body: { ...body, links: withParent(body.links, sighting, body.config) },
  };
}

/** What the code would say of an object in this state, before it is normalised. */
export function bodyOf(subject: Typed, state: State): Body {
  const { type } = subject;
  const facts = typeFacts[type] ?? {};
  const hashed = (facts.hashed ?? []).filter((name) => state[name]);
  const mended = Object.fromEntries([
    ...Object.entries(facts.respelt ?? {}).map(([name, template]) => [name, fill(template, state)]),
    ...[...hashed, ...(facts.repeated ?? [])].map((name) => [name, undefined]),
  ]);
  const { config, ignore, omissions = [] } = stateToConfig(subject, { ...state, ...mended });
  // Some types only report their version, and Terraform warns of an ignored attribute that cannot be set.
  const moved = Object.entries(movedInState(type, state)).filter(([path]) =>
    argumentAt(subject, path.replaceAll("[0]", "")),
  );
  const ignored = {
    ...Object.fromEntries(moved),
    ...unseenArguments(subject, state),
    ...ignore,
    ...Object.fromEntries(hashed.map((name) => [name, neverRead])),
  };
  const update = whyFirstPlanUpdates(subject, state);
  const emptyLists = (facts.unreadWhenEmpty ?? [])
    .filter((name) => state[name] === null)
    .map((name): [string, Value] => [name, { kind: "kept", value: [] }]);
  return {
    config: block({ ...config.fields, ...Object.fromEntries(emptyLists) }),
    links: linksOf(subject, config),
    ignore: Object.keys(ignored).length > 0 ? ignored : undefined,
    omissions: [...omissions, ...hashed.map((path) => ({ code: "hashed", path }) as const)],
    notes: [
      ...(facts.readsSecret ? [secretInState] : []),
      ...(facts.note ? [facts.note] : []),
      ...(update ? [`Note that ${update}.`] : []),
    ],
    holdsData: facts.holdsData,
    providerRead: true,
  };
}

/** Each setting has one owner, and rules and routes are resources of their own. */
function withoutMembers({ type, catalog }: Typed, state: State): State {
  const standalone = inlineMembers.filter(
    ({ types, argument, staysInline }) =>
      !staysInline && types.includes(type) && catalog.schemaOf(type).arguments[argument]?.computed,
  );
  return { ...state, ...Object.fromEntries(standalone.map(({ argument }) => [argument, undefined])) };
}
