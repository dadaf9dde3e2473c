import { typeFacts } from "../../../generators/tables/types.generated";
import { fromCore, method } from "../../model/expression";
import { keyOf, type Resource } from "../../model/resource";
import { argumentAt } from "../../model/schema";
import { member, type Block, type Reference } from "../../model/value";
import { mapStrings, type Position } from "../../model/walk";
import { declaredTypes, LinkIndex } from "../link-index";
import { carrierAt, isTag } from "../secrets/place";
import type { Target } from "./forms";
import { subnetArguments } from "./ipv6";
import { TextIndex, type Found } from "./text-index";
import { mapTexts, unlinked, withMentions, type Choose, type Mention } from "./texts";

export const ranks = { argument: 0, text: 1, permission: 2, name: 3 } as const;

const reference = (target: string, attribute: string): Reference => ({ kind: "reference", target, attribute });
const none: readonly Mention[] = [];

/** Finds what the texts of a resource say of some other objects. */
export class Mentions {
  private readonly declared: LinkIndex;
  private readonly texts: TextIndex | undefined;
  private readonly byKey: ReadonlyMap<string, Target>;

  /** With `isPlain`, only declared arguments and whole ARNs count. */
  constructor(
    resources: readonly Resource[],
    elsewhere: readonly Target[],
    readonly isPlain = false,
  ) {
    const targets = isPlain ? [] : [...resources, ...elsewhere];
    this.declared = new LinkIndex(resources);
    this.texts = isPlain ? undefined : new TextIndex(targets);
    this.byKey = new Map(targets.map((target) => [keyOf(target), target]));
  }

  /** The config with the mentions that `choose` gives for each text. Texts come in the same order each time. */
  map(config: Block, choose: Choose): Block {
    return this.isPlain
      ? mapStrings(config, (text, at) => withMentions(text, choose(text, at)))
      : mapTexts(config, choose);
  }

  in(source: Resource, text: string, at: Position): readonly Mention[] {
    if (at.argument === unlinked) return none;
    const derived = this.texts && this.derived(source, text, at);
    if (derived) return [derived];
    const match = this.declared.match(source, text, at);
    if (match) {
      const rank = !this.isPlain && isPermission(at) ? ranks.permission : match.soft ? ranks.text : ranks.argument;
      return [{ start: 0, end: text.length, target: match.target, value: match.value, rank }];
    }
    const found = this.texts?.search(text, source, at, declaredTypes(source, at));
    if (!found?.length || isTag(at) || isProse(at) || argumentAt(source, at.argument)?.enum) return none;
    return found.filter((one) => isSafe(one, source, text, at)).map((one) => mentionOf(one, at));
  }

  /** An argument that follows from the object which a sibling argument names. */
  private derived(source: Resource, text: string, at: Position): Mention | undefined {
    const fact = typeFacts[source.type]?.derived?.[at.argument];
    const sibling = fact && member(at.holder, fact.from);
    if (!fact || typeof sibling !== "string") return undefined;
    const [named] = this.in(source, sibling, { ...at, argument: at.argument.replace(/[^.]+$/, fact.from) });
    const exposes = named && this.byKey.get(named.target)?.exposes;
    if (!exposes) return undefined;
    for (const attribute of fact.attributes) {
      const [whole = "", own] = [exposes[attribute], reference(named.target, attribute)];
      const carved = fact.isSubnet && subnetArguments(whole, text);
      const value = carved ? method(fromCore("Fn"), "cidrsubnet", own, ...carved) : whole === text && own;
      if (value) return { ...named, start: 0, end: text.length, value };
    }
    return undefined;
  }
}

function mentionOf({ key, attribute, form, isLowered, start, end }: Found, at: Position): Mention {
  const own = reference(key, attribute);
  const rank = isPermission(at) ? ranks.permission : form ? ranks.text : ranks.name;
  return { start, end, target: key, rank, value: isLowered ? method(fromCore("Fn"), "lower", own) : own };
}

/** A policy names those who use its resource, and their need of that resource is the greater one. */
function isPermission({ argument, keys }: Position): boolean {
  return keys[0] === "Statement" || argument.endsWith("allow_policy");
}

/** Changing a description replaces some resources, which is too much to pay for a word in it. */
function isProse({ argument, keys }: Position): boolean {
  return /(^|[._])(description|comment)$/i.test(keys.at(-1) ?? argument);
}

/** Whether a change of the target can reach the source without replacing it for no good reason. */
function isSafe({ target, start, end }: Found, source: Resource, text: string, at: Position): boolean {
  if (at.inJson || carrierAt(source, at)) return true;
  const onlyIn = target.config ? undefined : typeFacts[target.type]?.lookup?.onlyIn;
  if (onlyIn && !onlyIn.includes(source.type)) return false;
  // A new name means a new resource. One that is named after its VPC would go with that VPC anyway.
  const isInOwnName = end - start < text.length && source.holdsData && Object.values(source.exposes).includes(text);
  return !isInOwnName || target.importId === source.vpcId || typeFacts[target.type]?.vpcAnchor === true;
}
