import { hash } from "node:crypto";
import { callKey, type Call, type Reply } from "../../src/aws/call";
import { openSnapshot } from "../../src/aws/snapshot";
import { packageFile } from "../../src/files/package-file";
import type { Tree } from "../rig/tree";
import { isToken, modelOf, pagingOf } from "./models";

export type Answer = (call: Call) => Reply;

const snapshot = openSnapshot(packageFile("demo", "account.snapshot.json"));
export const { account, regions } = snapshot;
const replies = new Map<string, Reply>();

/** Takes in the demo account's replies, by scanning its snapshot. */
export async function loadRecording(scan: (recorded: typeof snapshot) => Promise<unknown>) {
  await scan(snapshot);
  for (const entry of await snapshot.session.recording()) {
    if (!("error" in entry && entry.error.name === "NotRecorded")) replies.set(callKey(entry), entry);
  }
}

export const failure = (name: string): Reply => ({ error: { name, message: name } });

export const recorded: Answer = (call) => replies.get(callKey(call)) ?? failure("NotRecorded");

/** The recording lacks these because another of its replies shows that they would find nothing. */
const spared = ["GetFunctionCodeSigningConfig"];

/** The list-only types have no recording. */
export const recordedOrInvented: Answer = (call) =>
  replies.get(callKey(call)) ?? (spared.includes(call.operation) ? { output: {} } : invented(call));

/** Fields that would make an object someone else's, which then is not read. */
const marksAnOwner = /^(ExternalIds|LinkedService|ManagedBy|MasterArn|Operator|(Target|Federated)Database)$/;

/** A reply made from the API's model, with every field set and `count` items in each outermost list. */
export function invented(call: Call, count = 2): Reply {
  const model = modelOf(call);
  // A walk down a tree, such as an organization's, has to end.
  if (!model || JSON.stringify(call.input).includes(`${call.operation}-`)) return { output: {} };
  if (model.input.required?.some((name: string) => (call.input as Tree)[name] === undefined))
    return failure("ValidationException");
  const tokens = pagingOf(model);
  const isPaging = (name: string) =>
    isToken(name) || [tokens?.outputToken, tokens?.moreFlag].some((path) => path?.at(-1) === name);

  const ofInput = hash("md5", callKey(call)).slice(0, 6);
  const make = (shape: Tree, name: string, n: number | undefined, depth: number): unknown => {
    const inner = (member: Tree, key = name, index = n) => make(model.shapes[member.shape], key, index, depth + 1);
    switch (shape.type) {
      case "structure": {
        const members = Object.entries(shape.members).filter(
          ([key]) => depth < 5 && !isPaging(key) && !marksAnOwner.test(key),
        );
        return Object.fromEntries(members.map(([key, member]) => [key, inner(member, key)]));
      }
      case "list":
        return Array.from({ length: n === undefined ? count : 1 }, (_, index) => inner(shape.member, name, n ?? index));
      case "map":
        return {};
      case "boolean":
        return false;
      case "timestamp":
        return new Date(0);
      case "string":
        if (/(Account|Owner)(Id)?$/i.test(name)) return account.id;
        return shape.enum?.[0] ?? `${call.operation}-${name}-${ofInput}-${n ?? 0}`;
      default:
        return 1;
    }
  };
  return { output: make({ ...model.output, type: "structure" }, "", undefined, 0) as object };
}
