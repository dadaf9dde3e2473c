import { areaOf } from "../../../generators/layout/areas";
import { dependenciesFirst, firstFree, groupBy } from "../../model/collections";
import { creationKey, type KeptPlaces } from "../../model/creation-key";
import { is } from "../../model/value";
import { kebabCase } from "../../model/words";
import { rankOf } from "../grouping";
import type { Body, Part } from "./body";
import { inlineTopic, topicsOf } from "./topics";

/** Parts that stand together: in a file, or else in the constructor of their stack or construct. */
export interface Section {
  /** The name of its file, without the extension. */
  readonly file?: string | undefined;
  /** Each comes after those that it needs. */
  readonly parts: readonly Part[];
}

// These count resources and not lines, so that a changed value never moves code to another file.
const minOfTopicFile = 5;
const minOfSharedFile = 3;
/** One resource is a file if it has this many arguments. */
const minOfLoneFile = 6;
const maxOfFile = 250;
const leftoversFile = "resources";

/** Divides a body into sections, each of which needs only earlier ones. A body of at most `maxInline` has no files of its own accord. */
export function sectionsOf(body: Body, maxInline: number, kept: KeptPlaces): Section[] {
  const topics = topicsOf(body);
  const usual = weightOf(body.parts) <= maxInline ? new Map<Part, string>() : filesOf(body, topics);
  const files = withKept(body, usual, topics, kept);
  const rank = (parts: readonly Part[]): number => Math.min(...parts.map((part) => rankOf(topics.get(part) ?? "")));
  // An instance that is most of its stack is kept apart from other inline parts, since some may need it.
  const inOrder = body.parts.sort((a, b) => rank([a]) - rank([b]));
  const wanted = groupBy(inOrder, (part) => files.get(part) ?? (part.topic === inlineTopic ? part : undefined));
  const waiting = [...wanted].map(([file, parts]) => {
    return { file: typeof file === "string" ? file : undefined, parts, rank: rank(parts) };
  });
  waiting.sort((a, b) => a.rank - b.rank);

  const placed = new Set<Part>();
  const sections: Section[] = [];
  const readyOf = (parts: readonly Part[]): Set<Part> => {
    const [own, ready] = [new Set(parts), new Set<Part>()];
    for (const part of dependenciesFirst(parts, (one) => body.needs(one).filter((need) => own.has(need))))
      if (body.needs(part).every((need) => placed.has(need) || ready.has(need))) ready.add(part);
    return ready;
  };
  while (waiting.length > 0) {
    // Only where files need each other is one cut short. What it cannot hold yet joins the file that it waits for.
    const whole = waiting.findIndex(({ parts }) => readyOf(parts).size === parts.length);
    const next = whole >= 0 ? whole : waiting.findIndex(({ parts }) => readyOf(parts).size > 0);
    const [{ file, parts } = { parts: [] }] = waiting.splice(next, 1);
    const ready = readyOf(parts);
    for (const part of parts.filter((one) => !ready.has(one))) {
      const needs = new Set(dependenciesFirst([part], (one) => body.needs(one)));
      waiting.findLast((other) => other.parts.some((one) => needs.has(one)))?.parts.push(part);
    }
    for (const part of ready) placed.add(part);
    sections.push(...inFiles(file, [...ready]));
  }
  return sections;
}

/** Leaves the kept parts in their files. The other parts of their topics go with them. */
function withKept(
  { parts }: Body,
  usual: ReadonlyMap<Part, string>,
  topics: ReadonlyMap<Part, string>,
  kept: KeptPlaces,
): ReadonlyMap<Part, string | undefined> {
  if (kept.size === 0) return usual;
  const files = new Map<Part, string | undefined>(usual);
  for (const alike of groupBy(parts, (part) => `${usual.get(part)} ${topics.get(part)}`).values()) {
    const lead = alike.map(keyOf).find((key) => kept.has(key));
    if (lead === undefined) continue;
    for (const part of alike) files.set(part, kept.get(kept.has(keyOf(part)) ? keyOf(part) : lead));
  }
  return files;
}

function keyOf(part: Part): string {
  if (part.kind === "instance") return creationKey(part.shared.className, [part.id]);
  const { className, id } = part.kind === "loop" ? part.template : part;
  const pieces = is(id, "concatenation") ? id.parts : [id];
  return creationKey(
    className.name,
    pieces.map((piece) => (typeof piece === "string" ? piece : undefined)),
  );
}

/** A loop counts as a few resources, however many rows it has. */
function weightOf(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + (part.kind === "loop" ? 3 : 1), 0);
}

/** A topic has a file of its own if it is large enough, or else shares its area's, or else one for all the rest. */
function filesOf(body: Body, topics: ReadonlyMap<Part, string>): Map<Part, string> {
  const files = new Map<Part, string>();
  const hasSeveralVpcs = new Set(body.parts.flatMap(({ vpc }) => vpc ?? [])).size > 1;
  const topicOf = (part: Part): string => topics.get(part) ?? "";
  const ofVpc = (part: Part): string | undefined => {
    const vpc = hasSeveralVpcs ? body.partOf(part.vpc) : undefined;
    return vpc && `${kebabCase(vpc.variable).replace(/-vpc$/, "")}-${topicOf(part)}`;
  };
  const choices: [(part: Part) => string | undefined, number][] = [
    [ofVpc, minOfTopicFile],
    [topicOf, minOfTopicFile],
    [(part) => areaOf(topicOf(part)), minOfSharedFile],
    [() => leftoversFile, minOfSharedFile - 1],
  ];
  for (const [fileOf, minimum] of choices) {
    const taken = new Set(files.values());
    const left = body.parts.filter((part) => !files.has(part) && part.topic !== inlineTopic);
    for (const [file, parts] of groupBy(left, fileOf)) {
      const isLong =
        file === leftoversFile &&
        parts.some((part) => part.kind === "creation" && Object.keys(part.config.fields).length >= minOfLoneFile);
      if (!file || (weightOf(parts) < minimum && !taken.has(file) && !isLong)) continue;
      // A file is named for its topic if it holds no other.
      const [only = file, ...others] = new Set(parts.map(topicOf));
      const name = others.length === 0 && fileOf !== ofVpc && !taken.has(file) ? only : file;
      for (const part of parts) files.set(part, /^(stack|imports)\b|^\d/.test(name) ? `aws-${name}` : name);
    }
  }
  return files;
}

function inFiles(file: string | undefined, parts: readonly Part[]): Section[] {
  if (!file) return [{ parts }];
  const sections: { file: string; parts: Part[] }[] = [];
  let size = Infinity;
  for (const part of parts) {
    const rows = part.kind === "loop" ? Math.ceil(part.rowKeys.length / 5) : 1;
    if (size + rows > maxOfFile) {
      sections.push({ file: firstFree(file, "-", (name) => sections.every((one) => one.file !== name)), parts: [] });
      size = 0;
    }
    sections.at(-1)?.parts.push(part);
    size += rows;
  }
  return sections;
}
