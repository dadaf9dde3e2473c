import { madeUpId, namingUrl } from "../../generators/tables/argument-names";
import { keyOf, type Body, type Identity } from "../model/resource";
import { argumentAt } from "../model/schema";
import type { Reference, Value } from "../model/value";
import { forEachString, type Position } from "../model/walk";
import { isTag } from "./secrets/place";

/** A string that is another resource's attribute, and the value that says so. */
export interface Match extends Edge {
  readonly value: Value;
}

/**
 * A resource's need of another. One found in a document, a URL or a map of the user's is `soft`: the first to give
 * way in a cycle.
 */
export interface Edge {
  readonly target: string;
  readonly soft: boolean;
}

interface Offer {
  readonly target: string;
  readonly attribute: string;
  readonly parent?: string;
}

const anyType = "*";
/** Ids under another attribute than `id`, such as a VPC's default security group. They count only after those. */
const otherIds = "**";
const maxArnLength = 2048;

/** ARNs under which a slash starts a part of the same resource. Elsewhere it may start another resource's name. */
const arnWithParts = /^arn:[^:]*:(s3|dynamodb|execute-api):/;

/** Finds which resource a string names, by identical value and never by likeness. */
export class LinkIndex {
  private readonly offers = new Map<string, Map<string, Offer[]>>();

  constructor(targets: Iterable<Identity>) {
    for (const resource of targets) {
      const target = keyOf(resource);
      for (const [attribute, value] of Object.entries(resource.exposes)) {
        const offer = { target, attribute, parent: resource.parent };
        this.offer(resource.type, value, offer);
        if (attribute === "id" || value.startsWith("arn:")) this.offer(anyType, value, offer);
        else if (madeUpId.test(value)) this.offer(otherIds, value, offer);
      }
    }
  }

  match(source: Identity & Body, text: string, at: Position): Match | undefined {
    const declared = declaredTypes(source, at);
    if (source.providerRead && text.startsWith(namingUrl.scheme)) return this.matchInUrl(source, text);
    // Inside a document a bare word may equal a name by chance; an ARN or a path cannot.
    const trusted = !at.inJson || text.startsWith("arn:") || text.includes("/") ? declared : [];
    const isUnmistakable = text.startsWith("arn:") || (source.providerRead && madeUpId.test(text));
    const types = isUnmistakable && !isTag(at) ? [...trusted, anyType, otherIds] : trusted;
    if (types.length === 0 || argumentAt(source, at.argument)?.enum) return undefined;
    // The declared types come first, even where only the start of the string is theirs.
    for (const some of at.inJson ? [types] : [trusted, types]) {
      for (const length of cuts(text)) {
        const offer = this.find(source, some, text.slice(0, length));
        if (!offer) continue;
        const isSoft = at.inJson || (at.keys.length > 0 && some !== trusted);
        return offer.target === keyOf(source) ? undefined : matchOf(offer, "", text.slice(length), isSoft);
      }
    }
    return undefined;
  }

  edges(source: Identity & Body): Edge[] {
    const edges = (source.after ?? []).map((target) => ({ target, soft: false }));
    forEachString(source.config, (text, at) => {
      const match = this.match(source, text, at);
      if (match) edges.push({ target: match.target, soft: match.soft });
    });
    return edges;
  }

  private matchInUrl(source: Identity, url: string): Match | undefined {
    const { scheme, type } = namingUrl;
    const [name = ""] = url.slice(scheme.length).split("/", 1);
    const offer = this.find(source, [type], name);
    return offer && matchOf(offer, scheme, url.slice(scheme.length + name.length), true);
  }

  private find(source: Identity, types: readonly string[], value: string): Offer | undefined {
    for (const type of types) {
      const offers = this.offers.get(type)?.get(value) ?? [];
      if (offers.length === 0) continue;
      const own = offers.find(({ target }) => target === source.parent);
      // A setting often has the id of what it sets, and an id may be another resource's ARN.
      const targets = new Set<string | undefined>(offers.map(({ target }) => target));
      const elders = offers.filter(({ parent }) => !targets.has(parent));
      return own ?? onlyTarget(elders) ?? onlyTarget(elders.filter(({ attribute }) => attribute === "arn"));
    }
    return undefined;
  }

  private offer(type: string, value: string, offer: Offer): void {
    const byValue = this.offers.get(type) ?? new Map<string, Offer[]>();
    this.offers.set(type, byValue);
    const offers = byValue.get(value);
    if (!offers) byValue.set(value, [offer]);
    // Where `id` is an ARN or a name too, the attribute that says so reads better.
    else if (offers[0]?.attribute === "id") offers.unshift(offer);
    else offers.push(offer);
  }
}

/** The types whose attributes the source's record says that this position may hold. */
export function declaredTypes({ links }: Body, { argument, keys }: Position): readonly string[] {
  return (keys.length === 1 ? links[`${argument}.${keys[0]}`] : undefined) ?? links[argument] ?? [];
}

/** The lengths at which a string may end in what another resource exposes, longest first. */
function cuts(text: string): number[] {
  const lengths = [text.length];
  if (text.length > maxArnLength || !(text.startsWith("arn:") || text.includes("/"))) return lengths;
  const atSlash = arnWithParts.test(text);
  for (let n = text.length - 1; n > 8; n--) if (text[n] === ":" || (atSlash && text[n] === "/")) lengths.push(n);
  return lengths;
}

function onlyTarget(offers: readonly Offer[]): Offer | undefined {
  const [first] = offers;
  return offers.every(({ target }) => target === first?.target) ? first : undefined;
}

function matchOf({ target, attribute }: Offer, before: string, after: string, soft: boolean): Match {
  const reference = (name: string): Reference => ({ kind: "reference", target, attribute: name });
  if (!attribute.includes("{") && !before && !after) return { target, soft, value: reference(attribute) };
  const pieces = attribute.includes("{") ? attribute.split(/[{}]/) : ["", attribute];
  const parts = [before, ...pieces.map((piece, n) => (n % 2 ? reference(piece) : piece)), after];
  return { target, soft, value: { kind: "template", parts: parts.filter((part) => part !== "") } };
}
