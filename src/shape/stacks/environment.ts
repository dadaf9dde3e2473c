import { createHash } from "node:crypto";
import { sharedSpellings, usualEnvironments } from "../../../generators/layout/environments";
import { stackNameSchema } from "../../model/selection";
import { camelCase, isUsableVariable, slug, wordsOf } from "../../model/words";

/** The environment of all that belongs to no single one. */
export const [shared] = sharedSpellings;

const usual = new Map(usualEnvironments.flatMap((spellings) => spellings.map((one) => [one, spellings[0]])));
const sharedIds = new Set<string>(sharedSpellings);

/** The same for all spellings of one environment, such as `Prod` and `production`, or `pre-prod` and `PreProd`. */
export function environmentId(tagValue: string): string {
  const words = tagValue
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [tagValue];
  const id = words.join("_").replace(/(?<!\d)_|_(?!\d)/g, "");
  return sharedIds.has(id) ? shared : (usual.get(id) ?? id);
}

/** An environment's name as a stack's: safe as a folder, a state key and an identifier. */
export function stackNameOf(tagValue: string): string {
  const words = slug(wordsOf(tagValue).join("_"), 32).replaceAll("_", "-");
  // Text in another script, or one that was cut short, would otherwise lose what tells it from the next.
  const isWhole = environmentId(words) === environmentId(tagValue.normalize("NFKD").replace(/\p{M}/gu, ""));
  const digest = createHash("sha256").update(environmentId(tagValue)).digest("hex").slice(0, 6);
  const name = isWhole && words ? words : `${words || "env"}-${digest}`;
  return isUsableVariable(camelCase(name)) && stackNameSchema.safeParse(name).success ? name : `env-${name}`;
}

export function isUsualEnvironment(id: string): boolean {
  return usual.has(id);
}

/** The usual environment that a name holds as a word, unless it holds several. */
export function environmentInName(name: string): string | undefined {
  const words = wordsOf(name);
  const found = new Set(words.flatMap((word, n) => usual.get(`${words[n - 1]}${word}`) ?? usual.get(word) ?? []));
  return found.size === 1 ? [...found][0] : undefined;
}
