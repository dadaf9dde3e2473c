import { topics } from "../../generators/layout";
import { madeUpId } from "../../generators/tables/argument-names";
import { dependenciesFirst, firstFree, groupBy } from "../model/collections";
import { fullAddress, type Placed, type Stack } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import { camelCase, isUsableVariable, slug, withCapitalsOf } from "../model/words";

export interface Name {
  readonly address: string;
  readonly variable: string;
}

const maxLength = 64;

/** Last words that say too little alone. */
const vague = new Set(["acl", "definition", "gateway", "group", "interface", "list", "point", "profile", "system"]);

/** Gives out names that are legal both as a Terraform address and as a TypeScript variable, each only once. */
export class Namer {
  private readonly nextNumber = new Map<string, number>();

  constructor(readonly variables: Set<string>) {}

  isFree(address: string): boolean {
    const variable = camelCase(address);
    return /^[a-z]/.test(address) && isUsableVariable(variable) && !this.variables.has(variable);
  }

  /** The first candidate that is free, or else the last one with a number. */
  choose(candidates: readonly string[], isFree = (address: string): boolean => this.isFree(address)): string {
    const free = candidates.find(isFree);
    if (free) return free;
    const stem = candidates.at(-1) ?? "";
    let n = this.nextNumber.get(stem) ?? 2;
    while (!isFree(`${stem}_${n}`)) n++;
    this.nextNumber.set(stem, n);
    return `${stem}_${n}`;
  }

  /** Takes the wanted name, with `kind` added if it is not free. The variable keeps the capitals of `original`. */
  claim(wanted: string, kind: string, original = wanted): Name {
    const plain = slug(wanted, maxLength);
    const address = this.choose([plain, slug(/^[a-z]/.test(plain) ? `${plain} ${kind}` : `${kind} ${plain}`, 80)]);
    const spellings = [withCapitalsOf(original, camelCase(address)), camelCase(address)];
    const variable = spellings.find((one) => isUsableVariable(one) && !this.variables.has(one)) ?? address;
    this.variables.add(camelCase(address)).add(variable);
    return { address, variable };
  }
}

/**
 * Names a stack's new resources, so that each is legal and unique both in Terraform and in TypeScript. Names that
 * the stack has or once had are never given again. `added` must be in a stable order.
 */
export function nameResources(
  added: readonly Resource[],
  existing: readonly Placed[],
  stack: Stack,
  inUse: readonly string[] = [],
): Map<Resource, Name> {
  const addresses = new Set([...[...existing, ...stack.retired].map(fullAddress), ...inUse]);
  // A construct's id must be unique across types, so the user's own resources claim their names for every type.
  const known = new Set(existing.map(fullAddress));
  const usersNames = inUse.filter((one) => !known.has(one)).map((one) => camelCase(one.split(".")[1] ?? ""));
  const functions = [...topics.map(({ name }) => camelCase(name)), ...stack.modules.map((m) => m.functionName)];
  const namer = new Namer(new Set([...existing.map(({ variable }) => variable), ...functions, ...usersNames]));
  const byKey = new Map<string | undefined, Resource>([...existing, ...added].map((one) => [keyOf(one), one]));
  const names = new Map<Resource, Name>(existing.map((one) => [one, one]));
  const labels = new Map<string, string | undefined>();
  for (const { exposes, name, parent, providerRead } of byKey.values()) {
    // A provider-read setting often has the id of what it sets.
    for (const id of Object.values(exposes)) if (!(providerRead && parent && labels.has(id))) labels.set(id, name);
  }
  const byType = groupBy(byKey.values(), ({ type }) => type);
  const ownNames = new Map(added.map((one) => [one, slug(one.name ?? "")]));
  const namesakes = groupBy(added, (one) => ownNames.get(one));
  const kinds = new Map<string, string>();

  const isFree = (type: string, address: string): boolean =>
    namer.isFree(address) && !addresses.has(fullAddress({ type, address }));

  /** The provider's types are many, so a name needs its family, or more of its type, to say what it is. */
  const providerReadCandidates = (
    { type, name = "", suffix, importId }: Resource,
    own: string | undefined,
    kind: string,
    family: string | undefined,
  ): string[] | undefined => {
    if (family && own) return [own.startsWith(`${family}_`) ? own : joined(family, own === family ? kind : own)];
    if (family && suffix?.startsWith("arn:") && !labels.get(suffix))
      return [joined(family, slug(idWords(suffix)) || kind)];
    if (family) return undefined;
    const fullKind = type.replace(/^aws_(ec2_)?/, "");
    const id = name || (suffix ?? importId);
    const isId = madeUpId.test(id) || id.startsWith("arn:");
    // An object that goes by another's id, such as a VPC's setting, is named after that one.
    const subject = isId ? labels.get(id) : undefined;
    if (subject && subject !== name) return [joined(slug(subject), fullKind)];
    if (!own || isId) {
      const isAlone = byType.get(type)?.length === 1;
      return isAlone ? [slug(fullKind)] : [slug(`${fullKind} ${id === suffix && !isId ? id : idWords(id)}`)];
    }
    const isAlike = (rival: Resource): boolean => rival.type !== type && !rival.parent && kindOf(rival.type) === kind;
    return namesakes.get(own)?.some(isAlike) ? [joined(own, `${fullKind.split("_")[0]}_${kind}`)] : undefined;
  };

  /** Possible addresses, best first. */
  const candidates = (resource: Resource): string[] => {
    const parent = byKey.get(resource.parent);
    const family = parent && names.get(parent)?.address;
    const kind = kinds.get(resource.type + parent?.type) ?? kindOf(resource.type, parent?.type);
    kinds.set(resource.type + parent?.type, kind);
    const own = ownNames.get(resource);
    const withKind = (name: string): string => (name.endsWith(kind) && /^[a-z]/.test(name) ? name : joined(name, kind));
    if (resource.providerRead) {
      const fuller = providerReadCandidates(resource, own, kind, family);
      if (fuller) return fuller;
    }
    if (own) {
      const rivals = namesakes.get(own) ?? [];
      if (parent && family)
        return rivals.length > 1
          ? [joined(slug(family), own === slug(parent.name ?? "") ? kind : own)]
          : [own, joined(slug(family), own)];
      // A name that several types share says more with the type in it.
      if (rivals.some((rival) => rival.type !== resource.type && !rival.parent)) return [withKind(own)];
      const usable = /^[a-z]/.test(own) && isUsableVariable(camelCase(own));
      return usable && rivals.length > 1 ? [own] : [own, withKind(own)];
    }
    const detail = resource.suffix && slug(labels.get(resource.suffix) ?? resource.suffix);
    // Do not repeat the parent's name where the detail starts with it.
    if (family && detail?.startsWith(family)) return [joined(detail, kind)];
    if (family) return [joined(slug(family), withoutEcho(detail || kind, family))];
    return [slug(`${kind} ${detail || idWords(resource.importId)}`)];
  };

  const choose = (resource: Resource): string =>
    namer.choose(candidates(resource), (address) => isFree(resource.type, address));

  const pinnedFirst = [...added.filter(({ pinnedAddress }) => pinnedAddress), ...added];
  const parentOf = (resource: Resource): Resource[] => {
    const parent = byKey.get(resource.parent);
    return parent ? [parent] : [];
  };
  for (const resource of dependenciesFirst(pinnedFirst, parentOf)) {
    if (names.has(resource)) continue;
    const { type, pinnedAddress } = resource;
    const address = pinnedAddress
      ? firstFree(pinnedAddress, "_", (address) => !addresses.has(fullAddress({ type, address })))
      : choose(resource);
    const variable = camelCase(pinnedAddress && !isFree(type, address) ? choose(resource) : address);
    names.set(resource, { address, variable });
    addresses.add(fullAddress({ type, address }));
    namer.variables.add(variable);
  }
  return names;
}

/** Joins two slugs so that the result starts with a letter and its end, which tells siblings apart, survives. */
function joined(head: string, tail: string): string {
  if (!/^[a-z]/.test(head))
    return /^[a-z]/.test(tail) ? slug(`${tail} ${head}`, maxLength) : slug(`item ${head} ${tail}`, maxLength);
  return `${slug(head, Math.max(24, maxLength - tail.length - 1))}_${slug(tail, 39)}`;
}

/** `prod_shared` and `prod_data_a` need not repeat the words that they share. */
function withoutEcho(detail: string, family: string): string {
  const [first] = family.split("_");
  return detail.startsWith(`${first}_`) ? detail.slice(`${first}_`.length) : detail;
}

/** The last words of a type, without those that its parent's type also has. */
function kindOf(type: string, parentType = ""): string {
  const shared = parentType.split("_");
  const own = type.split("_").filter((word) => word !== "aws" && word !== "configuration" && !shared.includes(word));
  const words = own.length > 0 ? own : type.split("_");
  return words.slice(parentType ? -3 : vague.has(words.at(-1) ?? "") ? -2 : -1).join("_");
}

/** The part of an id that tells objects apart: `0a1b2c3d` of `subnet-0a1b2c3d4e5f60718`, or the last part of an ARN. */
function idWords(importId: string): string {
  return /(?:^|-)([\da-f]{8})[\da-f-]*$/.exec(importId)?.[1] ?? importId.split(/[:/]/).at(-1) ?? "";
}
