import type { Placed } from "../../model/project";
import { argumentAt } from "../../model/schema";
import { is, type Redacted, type Secret } from "../../model/value";
import { mapSites, type Site } from "../../model/walk";
import type { CopyFinder } from "./copies";
import { partName, siteNames, type Entries } from "./entry-names";
import type { Known } from "./harmless";
import { counterparts, entriesFor, isHidden, piecesOf, textOf, type Hidden } from "./hidden-value";
import { judge, partsOf, unpack, type Part, type Rules } from "./judge";
import { carrierAt } from "./place";
import { joined } from "./span";

type Stored = Site["value"];

export interface Hiding {
  readonly mode: Rules["mode"];
  readonly known: Known;
  readonly entries: Entries;
  /** The earlier config was judged in this mode, so what has not changed since need not be judged again. */
  readonly trustsEarlier: boolean;
  readonly revealed: ReadonlySet<string>;
  readonly isChosen: (name: string) => boolean;
}

/** A site, with what the resource's earlier config has there. */
interface Visit extends Site {
  readonly before: Stored | undefined;
  /** Most sites never need theirs, so it is worked out on demand. */
  readonly name: () => string;
}

function revise(resource: Placed, earlier: Placed | undefined, change: (visit: Visit) => Stored): Placed {
  const before = counterparts(earlier?.config, resource.config);
  let names: Map<string, string> | undefined;
  const config = mapSites(resource.config, (site) => {
    const name = (): string => (names ??= siteNames(resource, before)).get(site.path) ?? "";
    const { value, at, path } = site;
    return change({ value, at, path, before: earlier && before.get(path), name });
  });
  return config === resource.config ? resource : { ...resource, config };
}

/** Hides what the rules do not let stay. A value that has not changed since `earlier` keeps its form and its names. */
export function withRulesApplied(resource: Placed, earlier: Placed | undefined, hiding: Hiding): Placed {
  const { entries, trustsEarlier, mode, known } = hiding;
  return revise(resource, earlier, (visit) => {
    const { value, at, before } = visit;
    if (isHidden(value) || (trustsEarlier && value === before)) return value;
    const refilled = isHidden(before) ? entriesFor(before, value, entries.stored) : undefined;
    const changed = [...(refilled ?? [])].filter(([name, text]) => (entries.stored.get(name) ?? text) !== text);
    const asBefore = (hidden: Hidden): Hidden => {
      entries.keep(refilled ?? new Map());
      return hidden;
    };
    if (isHidden(before) && refilled && trustsEarlier) {
      // A new value for one part keeps its entry. New lines are more likely the script's than the secret's.
      const fits = is(before, "secret") ? changed.length === 0 : changed.every(([, text]) => !text.includes("\n"));
      if (fits) return asBefore(before);
    }
    if (typeof value === "number" && !at.inJson) return value;

    const shown = trustsEarlier && before !== undefined ? clearTexts(before) : [];
    const wasShown = (text: string): boolean => shown.some((clear) => clear.includes(text));
    const { parts, base64 } = judge(resource, String(value), at, { mode, known, isAccepted: wasShown });
    if (parts.every((part) => typeof part === "string") || hiding.revealed.has(visit.name())) return value;
    if (is(before, "secret") && refilled) return asBefore(before);
    if (parts.length === 1) return hiddenWhole(visit, String(value), entries);
    const hasRevealedPart = [...hiding.revealed].some((name) => name.startsWith(partName(visit.name()).slice(0, -4)));
    const staying = parts.map((part) =>
      typeof part !== "string" && hasRevealedPart && wasShown(part.hidden) ? part.hidden : part,
    );
    return assembled(named(staying, visit, entries), base64);
  });
}

/** Applies the user's choices to hide and to reveal. */
export function withChoicesApplied(resource: Placed, earlier: Placed | undefined, hiding: Hiding): Placed {
  const { entries, revealed } = hiding;
  const valueOf = ({ name }: Secret): string | undefined => entries.stored.get(name) ?? entries.found.get(name);
  const shown = (secret: Secret): string | undefined => (revealed.has(secret.name) ? valueOf(secret) : undefined);
  return revise(resource, earlier, (visit) => {
    const { value } = visit;
    if (is(value, "secret")) {
      const text = shown(value);
      return text === undefined ? value : value.isNumber ? Number(text) : text;
    }
    if (is(value, "redacted") && value.parts.some((part) => typeof part !== "string" && revealed.has(part.name)))
      return assembled(
        value.parts.map((part) => (typeof part === "string" ? part : (shown(part) ?? part))),
        value.base64,
      );
    if (!hiding.isChosen(visit.name()) || revealed.has(visit.name())) return value;
    const text = isHidden(value) ? textOf(value, entries.all()) : String(value);
    return text ? hiddenWhole(visit, text, entries) : value;
  });
}

/** Hides the copies of values that are hidden elsewhere. `copiesFor` is told whether the text is new to the project. */
export function withCopiesHidden(
  resource: Placed,
  earlier: Placed | undefined,
  hiding: Hiding,
  copiesFor: (isNew: boolean) => CopyFinder,
): Placed {
  return revise(resource, earlier, (visit) => {
    const { value, at, before } = visit;
    if (typeof value === "number" || is(value, "secret")) return value;
    // Names and ARNs stand in import blocks and references too, where nothing can hide them.
    if (typeof value === "string" && (hiding.known.values.has(value) || value.startsWith("arn:"))) return value;
    const finder = copiesFor(value !== before);
    const packed =
      typeof value === "string" && carrierAt(resource, at)?.reading === "script" ? unpack(value) : undefined;
    const pieces = typeof value === "string" ? [packed?.text ?? value] : value.parts;
    const parts = pieces.flatMap((piece): (Part | Secret)[] =>
      typeof piece === "string" ? partsOf(piece, joined(piece, finder.spans(piece))) : [piece],
    );
    if (!parts.some((part) => typeof part !== "string" && "hidden" in part)) return value;
    if (argumentAt(resource, at.argument)?.enum || hiding.revealed.has(visit.name())) return value;
    if (typeof value === "string" && (parts.length === 1 || packed?.isExact === false))
      return hiddenWhole(visit, value, hiding.entries);
    return assembled(named(parts, visit, hiding.entries), typeof value === "string" ? packed && true : value.base64);
  });
}

function hiddenWhole({ value, before, name }: Visit, text: string, entries: Entries): Secret {
  const isNumber = typeof value === "number";
  if (is(before, "secret") && isNumber === Boolean(before.isNumber)) {
    entries.keep(new Map([[before.name, text]]));
    return before;
  }
  const secret = entries.add(name(), text);
  return isNumber ? { ...secret, isNumber } : secret;
}

/** Gives each hidden part an entry: the one that it had, if its value is the same. */
function named(parts: readonly (Part | Secret)[], { before, name }: Visit, entries: Entries): (string | Secret)[] {
  const earlier = new Map(
    (isHidden(before) ? piecesOf(before) : []).flatMap((piece) =>
      typeof piece === "string" ? [] : [[entries.stored.get(piece.name) ?? entries.found.get(piece.name), piece]],
    ),
  );
  return parts.map((part) => {
    if (typeof part === "string" || "kind" in part) return part;
    const same = earlier.get(part.hidden);
    earlier.delete(part.hidden);
    if (same) entries.keep(new Map([[same.name, part.hidden]]));
    return same ?? entries.add(partName(name(), part.label), part.hidden);
  });
}

function assembled(pieces: Redacted["parts"], base64: true | undefined): string | Redacted {
  const parts: (string | Secret)[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (typeof piece === "string" && typeof last === "string") parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }
  const value: Redacted = { kind: "redacted", parts, ...(base64 && { base64 }) };
  return textOf(value, new Map()) ?? value;
}

/** What a stored value leaves for anyone to read. */
function clearTexts(value: Stored): string[] {
  if (isHidden(value)) return piecesOf(value).filter((piece) => typeof piece === "string");
  return [String(value), unpack(String(value))?.text ?? ""];
}
