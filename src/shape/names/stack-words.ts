import { usualEnvironments } from "../../../generators/layout/environments";
import { byFrequency } from "../../model/collections";
import type { Stack } from "../../model/project";
import { globalRegion, type Resource } from "../../model/resource";
import { wordsOf } from "../../model/words";
import { environmentId, environmentInName, shared } from "../stacks/environment";
import { withoutMadeUpParts } from "./made-up";

/** No name that people write is longer, and this bounds the cost of one that is. */
const maxText = 400;

/** The share of a stack's names that must have a word for it to say nothing. */
const nearlyAll = 2 / 3;

/** Without an environment's name after it, a prefix shows only in this many names of this many types. */
const evidence = { names: 8, types: 3 };

/** Stands where a stack's own words stood. */
const gap = "-";

/** Removes from names the words that only say which stack this is, so that twins are named alike. */
export class StackWords {
  /** The words that start nearly every name, here or in a twin. */
  prefixes: ReadonlySet<string> = new Set();
  private readonly pattern: RegExp;

  constructor({ account, region }: Stack, environment: string | undefined) {
    const id = environment && environmentId(environment);
    const spellings = usualEnvironments.find(([first]) => first === id) ?? [];
    const forms = [account, environment ?? "", ...spellings, ...regionForms(region)].map((form) =>
      // The words may also be written as one, or the one as two.
      wordsOf(form)
        .join("_?")
        .replace(/^(pre|non)(?=prod)/, "$1_?"),
    );
    const zone =
      region === globalRegion
        ? ""
        : `|(?:${regionForms(region)
            .map((one) => wordsOf(one).join("_"))
            .join("|")})(?=[a-z](?:_|$))`;
    this.pattern = new RegExp(
      `(?<![^_])(?<!(?:^|_)(?:pre|non)_)(?:(?:${forms.filter(Boolean).join("|")})(?![^_])${zone})`,
      "g",
    );
  }

  /** What is left of a text, as words joined by underscores. */
  stem(text: string): string {
    // A prefix stays where it is part of a host's name.
    const isNoise = (word: string): boolean => this.prefixes.has(word) && !text.includes(`${word}.`);
    return this.split(text)
      .filter((word) => word !== gap && !isNoise(word))
      .filter((word, n, all) => word !== all[n - 1] || !/^[a-z]{3}/.test(word))
      .join("_");
  }

  /** The words with which nearly all of these resources' names start. A `known` prefix needs no proof. */
  commonPrefix(resources: readonly Resource[], known?: ReadonlySet<string>): string[] {
    const named = resources.flatMap(({ name, parent, type }) =>
      name && !parent ? { type, words: this.split(name) } : [],
    );
    const prefix: string[] = [];
    const startOf = (words: string[]): number => words.findIndex((word) => word !== gap && !prefix.includes(word));
    while (prefix.length < 3) {
      const [[word] = []] = byFrequency(named.flatMap(({ words }) => words[startOf(words)] ?? []));
      const having = named.filter(({ words }) => word && words.includes(word));
      if (!word) break;
      const introduces = having.some(({ words }) => words.slice(words.indexOf(word), -1).includes(gap));
      const isWide = having.length >= evidence.names && new Set(having.map(({ type }) => type)).size >= evidence.types;
      if (!known?.has(word) && (having.length < named.length * nearlyAll || !(introduces || isWide))) break;
      prefix.push(word);
    }
    return prefix;
  }

  private split(text: string): string[] {
    const words = wordsOf(withoutMadeUpParts(text.slice(0, maxText))).join("_");
    return words.replace(this.pattern, `${gap}_`).split("_").filter(Boolean);
  }
}

/** `us-east-1`, and its usual short forms `use1` and `ue1`. */
function regionForms(region: string): string[] {
  const [, area = "", direction = "", number = ""] = /^([a-z]+)-(?:[a-z]+-)?([a-z]+)-(\d+)$/.exec(region) ?? [];
  if (!area) return [];
  const initials = direction.replace(/(north|south|east|west|central)/g, (part) => part.charAt(0));
  return [region, `${area}${initials}${number}`, `${area.charAt(0)}${initials}${number}`];
}

/**
 * The environment of each of some stacks. One that goes by account and region has the environment that its names hold,
 * if most of them do, or if another stack's hold another.
 */
export function environmentsOf(stacks: ReadonlyMap<Stack, readonly Resource[]>): Map<Stack, string | undefined> {
  const guesses = [...stacks].map(([stack, resources]) => {
    const names = stack.environment ? [] : resources.flatMap(({ name, parent }) => (name && !parent ? name : []));
    const found = names.flatMap((name) => environmentInName(name) ?? []);
    const [[id, count] = [undefined, 0]] = byFrequency(found);
    return { stack, id: count >= found.length * 0.8 ? id : undefined, isClear: count >= Math.max(3, names.length / 2) };
  });
  const areTwins = new Set(guesses.flatMap(({ id }) => id ?? [])).size > 1;
  return new Map(
    guesses.map(({ stack, id, isClear }) => {
      const own = stack.environment === shared ? undefined : stack.environment;
      return [stack, own ?? (isClear || areTwins ? id : undefined)];
    }),
  );
}
