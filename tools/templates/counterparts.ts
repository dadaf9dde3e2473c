/** Pairs the ids that the two accounts gave to the same resource, so that one account's values can be held against the other's. */

export interface Counterparts {
  /** A text of the applied account, with the deployed account's ids. */
  translate(text: string): string;
  /** Each resource whose `Ref` is another thing in the conversion than in the stack. */
  readonly mismatches: ReadonlyMap<string, string>;
}

export interface Side {
  readonly accountId: string;
  /** Each resource's `Ref` and each output. */
  readonly values: ReadonlyMap<string, string>;
}

/** A word of an id that may be random: hexadecimal digits, a number, or a long run of letters and digits. */
const randomWord = /^(?:[a-f\d]{4,}|\d+|[a-zA-Z\d]{10,})$/;

/** What is left of an id without those words: a prefix such as `subnet-`, a UUID's dashes, or an ARN's names. */
function formOf(id: string): string {
  return id.replace(/[a-z\d]+/gi, (word) => (randomWord.test(word) ? "*" : word));
}

function escaped(text: string): string {
  return text.replace(/[^\w]/g, "\\$&");
}

/** Only what AWS chose is paired. A name that the template gives must be the same in both accounts. */
export function counterparts(applied: Side, deployed: Side, template: string, stackName: string): Counterparts {
  const pairs = new Map([[applied.accountId, deployed.accountId]]);
  const mismatches = new Map<string, string>();
  for (const [logicalId, theirs] of deployed.values) {
    const ours = applied.values.get(logicalId);
    if (!ours || !theirs || ours.replaceAll(applied.accountId, deployed.accountId) === theirs) continue;
    const isGeneratedName = theirs.startsWith(`${stackName}-`);
    const isRandom = formOf(ours) === formOf(theirs);
    if ((isGeneratedName || isRandom) && !template.includes(theirs)) pairs.set(ours, theirs);
    else mismatches.set(logicalId, `Ref: ${theirs} in the stack, ${ours} in the conversion`);
  }
  const longestFirst = [...pairs.keys()].sort((a, b) => b.length - a.length);
  const anyId = new RegExp(`(?<![a-zA-Z\\d])(?:${longestFirst.map(escaped).join("|")})(?![a-zA-Z\\d])`, "g");
  return { mismatches, translate: (text) => text.replace(anyId, (id) => pairs.get(id) ?? id) };
}
