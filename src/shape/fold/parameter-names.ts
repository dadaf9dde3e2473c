import { isDeepStrictEqual } from "node:util";
import { firstFree } from "../../model/collections";
import { is } from "../../model/value";
import { camelCase, isUsableVariable, slug } from "../../model/words";
import type { Body, Creation, Parameter } from "./body";
import type { Difference } from "./overlay";
import type { Unnamed } from "./parameters";
import { rangeOf } from "./ranges";

/** Words that say nothing without the argument that they are in. */
const vague = /^(value|values|enabled|type|status|id|arn|key|size|mode|resource|action|aws|service|\d.*|.?.?)$/;

/** The last words of a class's name: `Queue` of `SqsQueue`, and `TargetGroup` of `LbTargetGroup`. */
export function kindOf({ className }: Pick<Creation, "className">): string {
  const words = className.name.replace(/^DataAws|(?<=[a-z])A$/g, "").match(/[A-Z][a-z\d]*/g) ?? [];
  const isVague = /^(Group|Gateway|Definition|Association|Attachment|Configuration|Table|Policy|Rule|Acl|Block)$/;
  return words.slice(isVague.test(words.at(-1) ?? "") ? -2 : -1).join("");
}

/** Names the columns of a table after their arguments. */
export function nameColumns(columns: readonly Unnamed[]): Parameter[] {
  return named(columns, new Set(), ({ uses, values: [value] }) => {
    const words = argumentWords(uses);
    // A text may be built from several attributes, such as a family and a revision.
    const [piece] = is(value, "concatenation") ? value.parts : [value];
    const attribute = uses[0]?.site.role === "text" && is(piece, "reference") ? piece.attribute : undefined;
    return [attribute ? `${words} ${attribute}` : words, ...uses.map(({ site }) => site.path.join(" "))];
  });
}

/** Names a construct's props after what they set, or after the resource that each twin is given. */
export function nameProps(props: readonly Unnamed[], outside: Body, taken: ReadonlySet<string>): Parameter[] {
  return named(props, taken, ({ uses, values: [value] }) => {
    const words = argumentWords(uses);
    const owners = [...new Set(uses.map(({ site }) => site.owner))];
    const owned = owners.map((owner) => withoutEcho(ownerWords(owner), words));
    const [start] = is(value, "concatenation") ? value.parts : [value];
    const service = typeof start === "string" ? /^arn:[^:]*:([^:]+):/.exec(start)?.[1] : undefined;
    if (service) return [`${owners[0] && ownerWords(owners[0])} ${service} arn`, ...owned];
    if (!is(value, "reference"))
      return owners.length > 1 && words.includes("_") && !rangeOf(String(start)) ? [words, ...owned] : owned;

    const given = outside.parameters.get(value.target)?.name ?? outside.partOf(value.target)?.variable ?? "";
    if (given === "name" && !value.attribute) return ["environment", ...owned];
    // An argument such as `vpc_id` says what it takes, whichever resource a twin is given for it.
    const saysWhat = /_(id|arn)$/.test(words) && uses.every(({ site }) => site.role === "argument");
    const isAgreed = uses[0]?.values.every((one) => isDeepStrictEqual(one, value));
    return [...(saysWhat ? [words] : []), ...(isAgreed ? [`${given} ${value.attribute ?? ""}`] : []), ...owned];
  });
}

function named(
  parameters: readonly Unnamed[],
  taken: ReadonlySet<string>,
  candidates: (parameter: Unnamed) => string[],
): Parameter[] {
  const used = new Set(taken);
  const isFree = (name: string): boolean => isUsableVariable(name) && !used.has(name);
  return parameters.map((parameter) => {
    const { uses, meaning, ...rest } = parameter;
    const names = [...(meaning ? [meaning] : []), ...candidates(parameter)].map((words) => camelCase(slug(words)));
    const name = names.find(isFree) ?? firstFree(names.find((one) => /^[a-z]/.test(one)) ?? "value", "", isFree);
    used.add(name);
    return { ...rest, name };
  });
}

/** What the arguments that share a parameter are called: `port` for `from_port` and `to_port`. */
function argumentWords(uses: readonly Difference[]): string {
  const [first = [], ...others] = uses.map(wordsOf).map((words) => words.split("_"));
  const start = first.findIndex((_, n) => others.every((words) => words.join("_").endsWith(first.slice(n).join("_"))));
  const shared = first.slice(start).join("_");
  return start > 0 && !vague.test(shared) ? shared : first.join("_");
}

function wordsOf({ site: { path, role }, values }: Difference): string {
  const [last = "", before = ""] = path.map((name) => slug(name)).reverse();
  if (role === "operand" && typeof values[0] === "number") return "range_number";
  if (before === "tags" && last === "name") return "name";
  if (last === "id" && path.length === 1) return "name";
  return vague.test(last) && before ? `${before}_${last}` : last || "value";
}

function ownerWords(owner: Creation): string {
  return /^(main|default|this)$/.test(owner.words) ? slug(kindOf(owner)) : slug(owner.words);
}

/** `vpc` and `vpc_id` give `vpc_id`. */
function withoutEcho(owner: string, words: string): string {
  const [first = "", ...rest] = words.split("_");
  return owner.split("_").includes(first) && rest.length > 0 ? `${owner}_${rest.join("_")}` : `${owner}_${words}`;
}
