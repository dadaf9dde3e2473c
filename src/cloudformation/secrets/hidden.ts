import { defaultCatalog } from "../../catalog/catalog";
import { firstFree } from "../../model/collections";
import type { Expression } from "../../model/value";
import { slug } from "../../model/words";
import { isHarmless, judge, type HiddenPart, type Known, type Rules } from "../../shape/secrets";
import { helperCall, ownText } from "../template/coerce";
import type { Destination } from "./flow";

/** A stretch of a text that is to be hidden. */
export interface Stretch extends Pick<HiddenPart, "why" | "label"> {
  readonly start: number;
  readonly end: number;
}

/** A shorter value would be found by chance in texts that have nothing to do with it. */
const minLengthToSpread = 6;

/** Judges texts, and keeps those that it hides by name. */
export class HiddenValues {
  readonly byName: Map<string, string>;
  /** The values that must be hidden wherever else they stand. */
  readonly spreading = new Set<string>();
  private readonly names = new Map<string, string>();
  private readonly elsewhere: RegExp | undefined;

  constructor(
    hiddenAlready: ReadonlyMap<string, string>,
    hiddenEverywhere: ReadonlySet<string>,
    private readonly known: Known,
  ) {
    this.byName = new Map(hiddenAlready);
    for (const value of hiddenAlready.values()) this.spread(value);
    const patterns = [...hiddenEverywhere]
      .sort((a, b) => b.length - a.length)
      .map((value) => value.replace(/[^\w\s]/g, "\\$&"))
      .map((pattern) => (pattern.length < minLengthToSpread ? `(?<!\\w)${pattern}(?!\\w)` : pattern));
    this.elsewhere = patterns.length > 0 ? new RegExp(patterns.join("|"), "g") : undefined;
  }

  isHarmless(text: string): boolean {
    return isHarmless(text, { known: this.known });
  }

  spread(value: string): void {
    if (value.length >= minLengthToSpread && !this.isHarmless(value)) this.spreading.add(value);
  }

  /** The stretches of a text that may not stay in the code, given where it ends up. */
  stretches(text: string, { type, at, before, after }: Destination, rules: Rules = {}): Stretch[] {
    const alsoHide = (whole: string): Stretch[] =>
      [...(this.elsewhere ? whole.matchAll(this.elsewhere) : [])].map(({ 0: value, index: start }) => ({
        start,
        end: start + value.length,
        why: "secret",
      }));
    const { parts, base64 } = judge({ type, catalog: defaultCatalog }, before + text + after, at, {
      known: this.known,
      alsoHide,
      ...rules,
    });
    if (base64) return [{ start: 0, end: text.length, why: "unproven" }];
    let end = -before.length;
    return parts.flatMap((part): Stretch | [] => {
      const start = end;
      end += (typeof part === "string" ? part : part.hidden).length;
      if (typeof part === "string" || end <= 0 || start >= text.length) return [];
      return { start: Math.max(0, start), end: Math.min(text.length, end), why: part.why, label: part.label };
    });
  }

  /** Stores a value, and gives its name. Equal values in two places get two names, so that one can change alone. */
  store(value: string, wanted: string): string {
    const key = JSON.stringify([wanted, value]);
    const name = this.names.get(key) ?? firstFree(slug(wanted, 80).toUpperCase(), "_", (one) => !this.byName.has(one));
    this.names.set(key, name);
    this.byName.set(name, value);
    return name;
  }

  /** Stores a value, and gives the code that reads it. */
  hide(value: string | number, wanted: string): Expression {
    const text = reading("supplied", this.store(String(value), wanted));
    return typeof value === "string" ? text : helperCall("number", "toNumber", text);
  }

  /** Replaces hidden values with a word, in text that only people read, such as a description. */
  censor(text: string | undefined): string | undefined {
    return this.elsewhere ? text?.replace(this.elsewhere, "(hidden)") : text;
  }
}

export function reading(helper: "supplied" | "suppliedText", name: string): Expression {
  return helperCall("string", helper, ownText(name));
}
