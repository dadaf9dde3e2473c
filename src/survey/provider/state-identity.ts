import { madeUpId } from "../../../generators/tables/argument-names";
import type { Identity } from "../../model/resource";
import { isState, type State } from "../../model/state";
import { nameLooksSecret } from "../../shape/secrets/names";
import { ownNames } from "./state-links";

const labels = ["display_name", "friendly_name", "alias", "title"];
const descriptions = ["description", "comment"];

/** Up to four plain words. Anything else is a sentence, or may hold a secret, and makes a poor name. */
const shortDescription = /^[A-Za-z']+( [A-Za-z']+){0,3}$/;

const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);

function looksLikeId(name: string): boolean {
  return madeUpId.test(name) || name.startsWith("arn:");
}

/** What people call the object. The listing's name stands, unless it is only an id. */
export function nameIn(state: State, object: Identity, tags: ReadonlyMap<string, string>): string | undefined {
  if (object.name ? !looksLikeId(object.name) : object.suffix) return object.name;
  const described = descriptions
    .map((name) => text(state[name]))
    .filter((one) => one && shortDescription.test(one) && !nameLooksSecret(one) && !/terraform/i.test(one));
  const names = [tags.get("Name"), ...[...ownNames(object.type), ...labels].map((name) => text(state[name]))];
  return [...names, ...described].find((name) => name && !looksLikeId(name)) ?? object.name;
}

/** `tags_all` has the tags too that a provider's `default_tags` gave. */
export function tagsIn({ tags, tags_all: all }: State): [string, string][] {
  const entries = [all, tags].filter(isState).flatMap((map) => Object.entries(map));
  return entries.map(([key, value]) => [key, text(value) ?? ""]);
}

/** The VPC that the state names at any depth, if it names just one. */
export function vpcIn(state: State): string | undefined {
  const idsIn = (value: unknown): string[] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, item]) => (key === "vpc_id" ? (text(item) ?? []) : idsIn(item)))
      : [];
  const [first, ...others] = new Set(idsIn({ ...state, tags: null, tags_all: null }));
  return text(state.vpc_id) ?? (others.length === 0 ? first : undefined);
}
