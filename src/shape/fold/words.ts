/** Whether the name is words that underscores join, and so can be taken apart and put together again. */
export function isWords(name: string): boolean {
  return /^[a-z][a-z\d]*(_[a-z\d]+)*$/.test(name);
}

/** Takes out the words that all names start or end with. At least one word of each name is left. */
export function splitWords(names: readonly string[]): { stem: string[]; distinct: string[] } {
  const all = names.map((name) => name.split("_"));
  const [first = []] = all;
  let spare = Math.min(...all.map(({ length }) => length)) - 1;
  const count = (at: (n: number) => number): number => {
    let n = 0;
    for (; spare > 0 && all.every((words) => words.at(at(n)) === first.at(at(n))); spare--) n++;
    return n;
  };
  const [leading, trailing] = [count((n) => n), count((n) => -1 - n)];
  return {
    stem: [...first.slice(0, leading), ...first.slice(first.length - trailing)],
    distinct: all.map((words) => words.slice(leading, words.length - trailing).join("_")),
  };
}

export function plural(words: string): string {
  if (/[^s]s$/.test(words)) return words;
  return `${words.replace(/(s|x|ch|sh)$/, "$1e").replace(/(?<![aeiou])y$/, "ie")}s`;
}

/** The variables, helpers and members that folded code uses itself. */
export const ownVariables: readonly string[] = [
  ..."account region name row key byName zone node with addStacks usePlainAddresses onceAdopted".split(" "),
  ..."mapRows mapKeys keysOf idsOf dashed cidrSubnet secretText secretNumber inBase64 textInJson withReferences".split(
    " ",
  ),
  ..."accounts homeRegion ignoredTags stateBucket".split(" "),
];
