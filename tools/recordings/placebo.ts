import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { groupBy } from "../../src/model/collections";

/** Every recording is moved to this account and region, so that one plan can hold them all. */
export const ACCOUNT = "111122223333";
export const REGION = "us-east-1";

/** One reply, as boto3 parsed it. The format does not keep the request. */
export interface Recorded {
  /** The folder that it came from. The replies of one folder describe the same objects. */
  readonly recording: string;
  readonly endpointPrefix: string;
  readonly operation: string;
  readonly status: number;
  readonly data: Tree;
}

const fileName = /^(.+)\.((?:Describe|Get|List|BatchGet|Search)\w*)_\d+\.json$/;
const anyRegion = /\b(us|eu|ap|ca|sa)-(north|south)?(east|west|north|south|central)-\d/g;
/** Old versions of boto3 called these hosts, and a queue's URL names the host that was asked. */
const oldQueueHost = /\/\/([\w-]+\.)?queue\.amazonaws\.com/g;

/** The replies to reads in a folder of placebo recordings. Newer recordings come first, since they hold more fields. */
export function readRecordings(folder: string): Recorded[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => fileName.test(basename(path)))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  return [...groupBy(paths, dirname)]
    .map(([recording, files]) => readRecording(folder, recording, files))
    .sort((a, b) => b.year - a.year || b.replies.length - a.replies.length)
    .flatMap(({ replies }) => replies);
}

function readRecording(folder: string, recording: string, paths: string[]): { year: number; replies: Recorded[] } {
  const texts = paths.map((path) => readFileSync(join(folder, path), "utf8"));
  const all = (pattern: RegExp): string[] => texts.flatMap((text) => text.match(pattern) ?? []);
  const [own = ACCOUNT] = [...groupBy(all(/(?<=[:"/])\d{12}(?=[:"/])/g), (id) => id).values()]
    .sort((a, b) => b.length - a.length)
    .flat();
  // A certificate's expiry and the like lie ahead, so only a time of creation or change dates a recording.
  const years = all(
    /(?<="\w*(?:creat|modif|updat|launch)\w*": \{\s{1,99}"__class__": "datetime",\s{1,99}"year": )\d+/gi,
  );
  const replies = paths.flatMap((path, n): Recorded | [] => {
    const [, endpointPrefix = "", operation = ""] = fileName.exec(basename(path)) ?? [];
    const text = (texts[n] ?? "")
      .replaceAll(own, ACCOUNT)
      .replace(anyRegion, REGION)
      .replace(oldQueueHost, `//sqs.${REGION}.amazonaws.com`);
    const { status_code: status, data } = JSON.parse(text, revive);
    return isTree(data) ? { recording, endpointPrefix, operation, status, data } : [];
  });
  return { year: Math.max(0, ...years.map(Number)), replies };
}

function revive(key: string, value: Value): Value {
  if (key === "ResponseMetadata" || value === null) return undefined;
  if (!isTree(value) || value.__class__ !== "datetime") return value;
  const [year = 0, month = 1, ...rest] = ["year", "month", "day", "hour", "minute", "second"].map((part) =>
    Number(value[part] ?? 0),
  );
  return new Date(Date.UTC(year, month - 1, ...rest)).toISOString();
}
