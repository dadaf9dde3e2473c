import { keyOf, type Body, type Identity } from "../model/resource";
import { argumentAt } from "../model/schema";
import type { Reference, Value } from "../model/value";
import { forEachString, type Position } from "../model/walk";

/** A string that is another resource's attribute, and the value that says so. */
export interface Match {
  readonly target: string;
  readonly value: Value;
}

/** A resource's need of another. One found inside a JSON document is `soft`: the first to give way in a cycle. */
export interface Edge {
  readonly target: string;
  readonly soft: boolean;
}

interface Offer {
  readonly target: string;
  readonly attribute: string;
}

const anyType = "*";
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
        this.offer(resource.type, value, { target, attribute });
        if (attribute === "id" || value.startsWith("arn:")) this.offer(anyType, value, { target, attribute });
      }
    }
  }

  match(source: Identity & Body, text: string, at: Position): Match | undefined {
    const declared =
      source.links[at.keys.length === 1 ? `${at.argument}.${at.keys[0]}` : at.argument] ??
      source.links[at.argument] ??
      [];
    // Inside a document a bare word may equal a name by chance; an ARN or a path cannot.
    const types = !at.inJson
      ? declared
      : text.startsWith("arn:")
        ? [...declared, anyType]
        : text.includes("/")
          ? declared
          : [];
    if (types.length === 0 || argumentAt(source, at.argument)?.enum) return undefined;
    for (const length of cuts(text)) {
      const offer = this.find(source, types, text.slice(0, length));
      if (offer) return offer.target === keyOf(source) ? undefined : matchOf(offer, text.slice(length));
    }
    return undefined;
  }

  edges(source: Identity & Body): Edge[] {
    const edges = (source.after ?? []).map((target) => ({ target, soft: false }));
    forEachString(source.config, (text, at) => {
      const match = this.match(source, text, at);
      if (match) edges.push({ target: match.target, soft: at.inJson });
    });
    return edges;
  }

  private find(source: Identity, types: readonly string[], value: string): Offer | undefined {
    for (const type of types) {
      const offers = this.offers.get(type)?.get(value) ?? [];
      const [first] = offers;
      if (!first) continue;
      const own = offers.find(({ target }) => target === source.parent);
      return own ?? (offers.every(({ target }) => target === first.target) ? first : undefined);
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

/** The lengths at which a string may end in what another resource exposes, longest first. */
function cuts(text: string): number[] {
  const lengths = [text.length];
  if (text.length > maxArnLength || !(text.startsWith("arn:") || text.includes("/"))) return lengths;
  const atSlash = arnWithParts.test(text);
  for (let n = text.length - 1; n > 8; n--) if (text[n] === ":" || (atSlash && text[n] === "/")) lengths.push(n);
  return lengths;
}

function matchOf({ target, attribute }: Offer, rest: string): Match {
  const reference = (name: string): Reference => ({ kind: "reference", target, attribute: name });
  if (!attribute.includes("{") && !rest) return { target, value: reference(attribute) };
  const pieces = attribute.includes("{") ? attribute.split(/[{}]/) : ["", attribute];
  const parts = [...pieces.map((piece, n) => (n % 2 ? reference(piece) : piece)), rest].filter((part) => part !== "");
  return { target, value: { kind: "template", parts } };
}
