import { generatorIndex } from "../../generators/index.generated";
import { readsOf } from "../../generators/kit/listed/define";
import type { Call, Reply } from "../../src/aws/call";
import type { Tree } from "../rig/tree";
import { account, invented } from "./replies";
import { scan, type Scanned } from "./scan";

// scans.test.ts denies each call of the hand-written generators.

const denial: Reply = {
  error: { name: "AccessDeniedException", message: "User: a is not authorized to perform: this action" },
};
const isGone = (found: Scanned, type: string, region: string, importId: string) =>
  found.isGone({ account: account.id, region, type, importId, exposes: {} } as Tree);

test("each row with each of its calls denied: the action is named, and no object looks gone", async () => {
  const problems = [];
  let tried = 0;
  for (const { type, load } of generatorIndex.filter(({ isRow }) => isRow)) {
    const { row, permissions } = await load();
    const regions = [row!.regions?.[0] ?? "us-east-1"];
    for (const { operation } of readsOf(row!)) {
      const answer = (call: Call) => (call.operation === operation ? denial : invented(call, 1));
      const denied = await scan([type], answer, { regions });
      // An invented parent may be of another kind, or someone else's. Then the denial costs the user nothing.
      const isMoot = denied.ledger.some(({ id, status }) => id.startsWith("* of ") && status !== "failed");
      if (isMoot || denied.calls.every((call) => call.operation !== operation)) continue;
      tried++;
      const named = denied.failures.filter(({ reason }) => permissions.some((one) => reason.includes(`need ${one}`)));
      if (named.length === 0) problems.push(`${type} without ${operation}: no finding`);
      // Where the parent needs the call too, it fails, and that keeps its children.
      const isOwn = named.some((entry) => entry.type === type);
      if (isOwn && [...regions, "global"].some((region) => isGone(denied, type, region, "any")))
        problems.push(`${type} without ${operation}: an object looks gone`);
    }
  }
  expect(problems).toEqual([]);
  expect(tried).toBeGreaterThan(900);
});

describe("a second call that is denied for one object", () => {
  const denying = (listing: object, detail: object) => (call: Call) => {
    if (JSON.stringify(call.input).includes("locked")) return denial;
    return { output: call.operation === "ListStacks" ? {} : call.operation.startsWith("List") ? listing : detail };
  };
  const fates = ({ ledger }: Scanned) => Object.fromEntries(ledger.map(({ id, code }) => [id, code]));

  test("costs that object alone", async () => {
    const clusters = [{ identifier: "locked" }, { identifier: "open" }];
    const found = await scan(["aws_dsql_cluster"], denying({ clusters }, { status: "ACTIVE" }));
    // With no provider to read it, an object that was found stands in the ledger as not recorded.
    expect(fates(found)).toEqual({ locked: "denied", open: "not-recorded" });
    expect(isGone(found, "aws_dsql_cluster", "us-east-1", "locked")).toBe(false);
  });

  test("and that would give its id leaves the listing incomplete", async () => {
    const type = "aws_bedrock_custom_model";
    const modelSummaries = [{ modelArn: "locked" }, { modelArn: "open" }];
    const found = await scan([type], denying({ modelSummaries }, { jobArn: "job-of-open" }));
    expect(fates(found)).toEqual({ "*": "denied", "job-of-open": "not-recorded" });
    expect(isGone(found, type, "us-east-1", "job-of-the-other")).toBeUndefined();
  });
});
