import { ownershipRules } from "../../generators/ownership";
import { allRegions } from "../aws/connect";
import { typesInStacks } from "../cloudformation/adopt/membership";
import type { Selection, Settings } from "../model/selection";
import { stateLocation } from "../model/state-location";
import { withAncestors } from "../survey/discover/scan";
import { sweepPermission, sweeps } from "../survey/discover/tagged";
import { generatorsFor, scannedEntries } from "../survey/generators";
import { namedIn, selectsByType } from "../survey/scope";
import { readOptions } from "./options";

export interface IamPolicy {
  readonly Version: string;
  readonly Statement: readonly {
    readonly Sid: string;
    readonly Effect: "Allow";
    readonly Action: readonly string[];
    readonly Resource: "*" | readonly string[];
  }[];
}

/** The least that a scan of this selection needs. */
export async function iamPolicy(options: Selection & Pick<Settings, "backend"> = {}): Promise<IamPolicy> {
  const { selection, settings } = readOptions(options);
  const entries = selectsByType({ selection }) || selection.withDependencies ? scannedEntries(selection) : [];
  const byType = await Promise.all(entries.map((entry) => entry.load()));
  // Only AWS knows what a stack holds, so the policy allows for every type that it may.
  const inStacks = selection.cloudformationStacks ? typesInStacks() : [];
  const named = inStacks.map((type) => ({ type, importId: "", withChildren: true }));
  const generators = withAncestors([...byType, ...(await generatorsFor(namedIn({ selection, named })))]);
  const actions = [
    ...[...generators, ...ownershipRules].flatMap(({ permissions }) => permissions),
    ...(sweeps(selection) ? [sweepPermission] : []),
    ...(selection.regions?.includes(allRegions) ? ["ec2:DescribeRegions"] : []),
  ];
  const parts = inParts([...new Set(actions)].sort());
  const statements = parts.map(
    (Action, n) => ({ Sid: `CdktfReimportScan${n > 0 ? n + 1 : ""}`, Effect: "Allow", Action, Resource: "*" }) as const,
  );
  return { Version: "2012-10-17", Statement: [...statements, ...stateAccess(settings)] };
}

/** The same permissions, as several policies if one would be over IAM's limit. */
export async function iamPolicies(options: Selection & Pick<Settings, "backend"> = {}): Promise<IamPolicy[]> {
  const { Version, Statement } = await iamPolicy(options);
  const policies: IamPolicy[] = [];
  for (const statement of Statement) {
    const joined = { Version, Statement: [...(policies.at(-1)?.Statement ?? []), statement] };
    if (policies.length > 0 && JSON.stringify(joined).length <= maxPolicyLength) policies[policies.length - 1] = joined;
    else policies.push({ Version, Statement: [statement] });
  }
  return policies;
}

/** A managed policy holds this many characters, not counting white space. */
const maxPolicyLength = 6144;
/** What a policy of one statement takes beside its actions. */
const frameLength = 120;

function inParts(actions: readonly string[]): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const action of actions) {
    const length = JSON.stringify(action).length + 1;
    if (length > room) {
      parts.push([]);
      room = maxPolicyLength - frameLength;
    }
    parts.at(-1)?.push(action);
    room -= length;
  }
  return parts;
}

/** Without `s3:ListBucket`, S3 answers with a denial for a state that does not exist yet. */
function stateAccess(settings: Settings): IamPolicy["Statement"] {
  const state = stateLocation({ name: "*", account: "", region: "" }, settings);
  if (state.kind !== "s3") return [];
  const bucket = `arn:*:s3:::${state.bucket}`;
  const Resource = [bucket, `${bucket}/${state.key}`];
  return [{ Sid: "CdktfReimportState", Effect: "Allow", Action: ["s3:GetObject", "s3:ListBucket"], Resource }];
}
