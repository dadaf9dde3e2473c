import type { NameFact } from "../../../generators/kit/references";
import { typeFacts } from "../../../generators/tables/types.generated";
import { globalRegion, keyOf, type ObjectId, type Resource } from "../../model/resource";
import type { Position } from "../../model/walk";
import { isParticular, isSaidToBe } from "./bare-names";
import { formOf, isWhole, type Form, type Target } from "./forms";

export interface Offer {
  readonly target: Target;
  readonly key: string;
  readonly attribute: string;
  /** A bare name has no form. */
  readonly form?: Form | undefined;
  /** The text has the attribute in lower case, as DNS gives a host. */
  readonly isLowered?: true;
}

export interface Found extends Offer {
  readonly start: number;
  readonly end: number;
}

/** The longest text that is looked at on each side of a name. */
const reach = 80;
const word = /[\w-]+/g;
/** JSON would have to escape these, and a reference's value is not escaped. */
const needsEscape = /["\\\p{Cc}]/u;

/** Finds the attributes of some objects anywhere in a text, by identical value, in time linear in the text. */
export class TextIndex {
  private readonly offers = new Map<string, Offer[]>();
  /** From the first word of some values to their lengths, longest first. A value may have a slash before that word. */
  private readonly lengths = new Map<string, number[]>();

  constructor(targets: Iterable<Target>) {
    for (const target of targets) {
      const key = keyOf(target);
      const nameAttribute = typeFacts[target.type]?.named?.attribute;
      for (const [attribute, value] of Object.entries(target.exposes)) {
        if (attribute.includes("{") || needsEscape.test(value)) continue;
        const form = attribute === nameAttribute ? undefined : formOf(target, attribute, value);
        if (!form && attribute !== nameAttribute && target.config) continue;
        this.offer(value, { target, key, attribute, form });
        const lowered = form === "host" ? value.toLowerCase() : value;
        if (lowered !== value) this.offer(lowered, { target, key, attribute, form, isLowered: true });
      }
    }
    for (const lengths of this.lengths.values()) lengths.sort((a, b) => b - a);
  }

  /** What the text names, in order and without overlaps. `types` are those that its argument is declared to hold. */
  search(text: string, source: Resource, at: Position, types: readonly string[]): Found[] {
    const found: Found[] = [];
    if (this.offers.size === 0) return found;
    word.lastIndex = 0;
    for (let head = word.exec(text); head; head = word.exec(text)) {
      const lengths = this.lengths.get(head[0]);
      if (!lengths) continue;
      const starts = text[head.index - 1] === "/" && head.index > (found.at(-1)?.end ?? 0) ? [1, 0] : [0];
      for (const slash of starts) {
        const one = this.longestAt(text, head.index - slash, lengths, source, at, types);
        if (!one) continue;
        found.push(one);
        word.lastIndex = one.end;
        break;
      }
    }
    return found;
  }

  private longestAt(
    text: string,
    start: number,
    lengths: readonly number[],
    source: Resource,
    at: Position,
    types: readonly string[],
  ): Found | undefined {
    for (const length of lengths) {
      const end = start + length;
      if (end > text.length || (isWordCharacter(text[end]) && isWordCharacter(text[end - 1]))) continue;
      const value = text.slice(start, end);
      const offers = this.offers.get(value);
      if (!offers) continue;
      const [before, after] = [text.slice(Math.max(0, start - reach), start), text.slice(end, end + reach)];
      const around = { source, at, before, after };
      const fits = ({ target, attribute, form }: Offer): boolean => {
        if (form) return isWhole(value, form, before, after);
        if (!isInReach(target, source)) return false;
        if (value === text && !at.inJson && !target.config && types.includes(target.type)) return true;
        const fact = nameFactOf(target, attribute);
        if (!fact) return false;
        const isOnlyOne = offers.length === 1 && target.config !== undefined;
        return isSaidToBe(fact, around) || (isOnlyOne && isParticular(value, fact, around));
      };
      const offer = best(offers.filter(fits));
      if (offer && offer.key !== keyOf(source)) return { ...offer, start, end };
    }
    return undefined;
  }

  private offer(value: string, offer: Offer): void {
    const head = /^\/?([\w-]+)/.exec(value)?.[1];
    if (!head) return;
    const offers = this.offers.get(value);
    if (offers) offers.push(offer);
    else this.offers.set(value, [offer]);
    const lengths = this.lengths.get(head);
    if (!lengths) this.lengths.set(head, [value.length]);
    else if (!lengths.includes(value.length)) lengths.push(value.length);
  }
}

function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && /[\w-]/.test(character);
}

function nameFactOf({ type }: Target, attribute: string): NameFact | undefined {
  const fact = typeFacts[type]?.named;
  return fact?.attribute === attribute ? fact : undefined;
}

/** The same name in another region is another object's. A global resource may mean that of any region. */
function isInReach(target: Target, source: ObjectId): boolean {
  const isEverywhere = target.region === globalRegion || typeFacts[target.type]?.named?.isGlobal === true;
  return isEverywhere || source.region === globalRegion || target.region === source.region;
}

/** The offer of the one object that the value names, if only one does. */
function best(offers: readonly Offer[]): Offer | undefined {
  if (offers.length < 2) return offers[0];
  const own = offers.filter(({ target }) => target.config);
  // Each of a key's aliases finds it, so any data source will do for a value that AWS made up.
  if (own.length === 0) return offers.every(({ form }) => form) ? offers[0] : undefined;
  // A setting often has the id of what it sets, and an id may be another resource's ARN.
  const keys = new Set<string | undefined>(own.map(({ key }) => key));
  const elders = own.filter(({ target }) => !keys.has(target.parent));
  const telling = elders.filter(({ attribute }) => attribute !== "id");
  const owners = elders.filter(({ attribute }) => attribute === "arn");
  const [first] =
    [[...telling, ...elders], owners, elders.filter(({ attribute }) => attribute === "id")].find(
      (some) => some.length > 0 && some.every(({ key }) => key === some[0]?.key),
    ) ?? [];
  return first;
}
