import { hash } from "node:crypto";
import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { meansMissing } from "../../generators/kit/aws";
import type { BotoMember } from "../services/botocore";
import { itemsAt, type Library } from "./library";
import type { Recorded } from "./placebo";
import { isSameId, meets, tailOf, type Criterion } from "./question";

export interface Answer {
  readonly status: number;
  readonly data: Tree;
  /** The recordings lack this call for this object, so the answer is empty, an error, or another object's. */
  readonly isLacking?: true;
}

/** The error code for a call that no recording answers. */
export const NO_RECORDING = "NoRecording";

const success = (data: Tree): Answer => ({ status: 200, data });
export const failure = (Code: string, status: number): Answer => ({ status, data: { Error: { Code } } });
const lacking = (answer: Answer): Answer => ({ ...answer, isLacking: true });

const isSuccess = ({ status }: Recorded): boolean => status < 300;
const saysMissing = (name: Value): boolean => meansMissing({ name: String(name), message: "" });
const isAbsence = ({ data }: Recorded): boolean => isTree(data.Error) && saysMissing(data.Error.Code);

/** The recorded reply that fits a request. Recordings keep no requests, so it goes by the ids that both hold. */
export function lookUp(library: Library, operation: string, criteria: readonly Criterion[]): Answer {
  const listing = library.listing(operation);
  if (!listing) return lookUpOne(library, operation, criteria);
  const { path, item } = listing;
  const listOf = (items: Value[]): Answer =>
    success(path.reduceRight<Tree>((inner, name, n) => ({ [name]: n === path.length - 1 ? items : inner }), {}));
  const replies = library.replies(operation).filter(isSuccess);
  const recordedItems = (some: Recorded[]): Value[] => some.flatMap(({ data }) => itemsAt(data, path));

  const named = criteria.filter((one) => one.isFilter ?? namesField(library, item, one));
  const isStructure = library.typeOf(item) === "structure";
  if (isStructure && (criteria.length === 0 || named.length > 0)) {
    const found = matching(library, item, library.objects(item), named);
    return found.length > 0 ? listOf(found) : lacking(listOf([]));
  }
  if (criteria.length === 0) return listOf([...new Set(recordedItems(replies))]);
  const own = replyAbout(library, replies, criteria);
  return own ? listOf(recordedItems([own])) : lacking(listOf([]));
}

function lookUpOne(library: Library, operation: string, criteria: readonly Criterion[]): Answer {
  const { output, errors = [] } = library.service.operations[operation] ?? {};
  const replies = library.replies(operation).filter((reply) => isSuccess(reply) || isAbsence(reply));
  const successes = replies.filter(isSuccess);
  if (criteria.length === 0 || !output) return successes[0] ?? replies[0] ?? lacking(failure(NO_RECORDING, 400));

  // A bucket's settings may name another bucket, and never their own.
  const isBucket = library.api === "s3";
  const named = isBucket ? [] : criteria.filter((one) => namesField(library, output, one));
  const exact = successes.find(({ data }) => (named.length > 0 ? named : criteria).every((one) => meets(data, one)));
  if (exact) return exact;
  if (named.length > 0) {
    // A listing often holds the same structure that this call returns.
    for (const [name, member] of [["", output] as const, ...library.members(output)]) {
      const objects = library.objects(member).filter((object) => named.some(isIdOf(library, member, object)));
      const [found] = matching(library, member, objects, named);
      if (found) return success(name ? { [name]: found } : found);
    }
  }
  const own = named.length === 0 && replyAbout(library, replies, criteria);
  if (own) return own;

  // An error that recurs is how the service says "not set". A lone one may be about an object that was deleted.
  const [, absence] = replies.filter(isAbsence);
  const notSet = errors.find(({ shape }) => shape.includes("Policy") && saysMissing(shape))?.shape;
  const members = library.members(output);
  const isSetting = members.length <= 5 && members.every(([, member]) => library.typeOf(member) !== "structure");
  return lacking(
    absence ??
      (notSet ? failure(library.service.shapes[notSet]?.error?.code ?? notSet, 404) : undefined) ??
      (named.length === 0 && !isBucket ? successes[0] : undefined) ??
      (named.length === 0 || isSetting ? success({}) : failure(NO_RECORDING, 400)),
  );
}

/** Whether replies of this shape say which object they are about, in the field that the request uses or as an ARN. */
function namesField(library: Library, holder: BotoMember, { field }: Criterion, depth = 2): boolean {
  const stem = field.replace(/(name|id|identifier|arn)$/, "");
  const isItself =
    stem !== "" &&
    holder.shape
      .toLowerCase()
      .replace(/(description|details?)$/, "")
      .endsWith(stem);
  return library.members(holder).some(([member, inner]) => {
    const name = member.toLowerCase().replace(/s$/, "");
    if (name.endsWith(field) || (isItself && /^(name|id|arn)$/.test(name))) return true;
    if (stem !== "" && ["name", "id", "arn"].some((kind) => name === stem + kind)) return true;
    return (
      depth > 0 &&
      namesField(library, library.service.shapes[inner.shape]?.member ?? inner, { field, values: [] }, depth - 1)
    );
  });
}

const isIdOf =
  (library: Library, member: BotoMember, object: Tree) =>
  ({ values }: Criterion): boolean =>
    library.idsOf(member, object).some((id) => values.some((value) => isSameId(id, value)));

/** An id is also held by the objects that refer to it, so the object whose own id it is comes alone. */
function matching(library: Library, member: BotoMember, objects: Tree[], criteria: readonly Criterion[]): Tree[] {
  return criteria.reduce((left, criterion) => {
    const meeting = left.filter((object) => meets(object, criterion));
    const own = meeting.filter((object) => isIdOf(library, member, object)(criterion));
    return own.length > 0 ? own : meeting;
  }, objects);
}

/** For replies that do not name their object: one of those in the first recording that knows the object. */
function replyAbout(library: Library, replies: Recorded[], criteria: readonly Criterion[]): Recorded | undefined {
  const ids = criteria.map(({ values: [id = ""] }) => id).filter((id) => library.recordingsOf(id).size > 0);
  const [first] = replies.filter(({ recording }) => ids.every((id) => library.recordingsOf(id).has(recording)));
  if (ids.length === 0 || !first) return undefined;
  const own = replies.filter(({ recording }) => recording === first.recording);
  // The choice among them is arbitrary, but the same for the scan and for the provider.
  return own[parseInt(hash("md5", ids.map(tailOf).sort().join()).slice(0, 6), 16) % own.length];
}
