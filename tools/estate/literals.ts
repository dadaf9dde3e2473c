import { readFileSync } from "node:fs";
import { join } from "node:path";
import { typeFacts } from "../../generators/tables/types.generated";
import { dependenciesFirst, groupBy } from "../../src/model/collections";
import { fullAddress, type Placed } from "../../src/model/project";
import { manifestFile, readManifest } from "../../src/project/manifest/manifest";

// This reads the synthesis, because the code may build one value from several constants. It shares no matching with
// the linker, so that it can find what the linker misses.

/** Why no reference can stand there. A literal with no excuse is a fault. */
type Excuse = "it names itself" | "a cycle" | "no data source" | "stacks depend one way";

export interface Literal {
  readonly stack: string;
  readonly address: string;
  readonly path: string;
  readonly value: string;
  /** The address of the resource that it names. */
  readonly names: string;
  readonly excuse?: Excuse | undefined;
}

interface Synthesis {
  readonly resource?: Record<string, Record<string, unknown>>;
}

const MADE_BY_AWS =
  /^arn:|\.amazonaws\.com\b|\.cloudfront\.net$|\.on\.aws\/$|^[a-z-]+-[\da-f]{8,}$|^[\da-f-]{36}$|^[A-Z\d]{13,}$|^[a-z\d-]+-\d_\w{9,}$/;
const SETTING = /(^|\.)(variables|dimensions)\.|\.environment\.\d+\.value$/;
const NOT_A_VALUE = /(^|\.)(\/\/|tags|description|comment|lifecycle|depends_on)(\.|$)/;

/** Each text of a config by its path, including those in JSON and in files. */
function textsIn(value: unknown, path: string): [path: string, text: string][] {
  if (NOT_A_VALUE.test(path)) return [];
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, item]) => textsIn(item, path ? `${path}.${key}` : key));
  if (typeof value !== "string") return [];
  try {
    if (/^[{[]/.test(value)) return textsIn(JSON.parse(value), path);
  } catch {
    // It only starts as JSON does.
  }
  const decoded = (_: string, encoded: string): string => Buffer.from(encoded, "base64").toString();
  return [[path, value.replace(/\$\{base64decode\("([^"]*)"\)\}/g, decoded)]];
}

function holds(text: string, value: string): boolean {
  const isApart = (part: string, n: number, parts: string[]): boolean =>
    n > 0 && !/[\w-]$/.test(parts[n - 1] ?? "") && !/^([\w-]|\.fifo)/.test(part);
  return text.includes(value) && text.split(value).some(isApart);
}

/** The literals in a synthesized project that name one of its own resources. `folders` has each stack's synthesis. */
export function literalsIn(directory: string, folders: Readonly<Record<string, string>>): Literal[] {
  const { resources, lookups = [] } = readManifest(join(directory, manifestFile)).project;
  // A setting often has the id of what it sets, so parents come first.
  const exposed = resources
    .toSorted((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)))
    .flatMap((resource) =>
      Object.entries(resource.exposes).map(([attribute, value]) => ({ resource, attribute, value })),
    )
    .filter(({ resource, attribute, value }) => !attribute.endsWith("zone_id") || value === resource.importId);
  const madeUp = [...groupBy(exposed, ({ value }) => value)].filter(([value]) => MADE_BY_AWS.test(value));
  // A name of one word may equal a setting by chance.
  const named = exposed
    .filter(({ value }) => /[-_./]/.test(value))
    .filter(({ resource, attribute }) => typeFacts[resource.type]?.named?.attribute === attribute);

  const holderOf = ({ type, importId }: { type: string; importId: string }): string | undefined =>
    resources.find((one) => one.type === type && one.importId === importId)?.stack;
  const stacksUsedBy = (stack: string): string[] =>
    lookups.flatMap((one) => (one.stacks.includes(stack) && holderOf(one)) || []);

  return Object.entries(folders).flatMap(([stack, folder]) => {
    const { resource = {} }: Synthesis = JSON.parse(readFileSync(join(folder, "cdk.tf.json"), "utf8"));
    const configs = new Map(
      Object.entries(resource).flatMap(([type, all]) =>
        Object.entries(all).map(([name, one]) => [`${type}.${name}`, one]),
      ),
    );
    const needs = (address: string): string[] =>
      JSON.stringify(configs.get(address) ?? "").match(/\baws_\w+\.[\w-]+/g) ?? [];
    const excuseFor = (address: string, target: Placed, attribute: string): Excuse | undefined => {
      if (target.stack === stack) {
        if (fullAddress(target) === address) return "it names itself";
        return dependenciesFirst([fullAddress(target)], needs).includes(address) ? "a cycle" : undefined;
      }
      if (dependenciesFirst([target.stack], stacksUsedBy).includes(stack)) return "stacks depend one way";
      return typeFacts[target.type]?.lookup?.gives.includes(attribute) ? undefined : "no data source";
    };
    return [...configs].flatMap(([address, config]) =>
      textsIn(config, "").flatMap(([path, text]): Literal[] => {
        const within = madeUp.flatMap(([value, [first]]) => (holds(text, value) && first) || []);
        const whole = SETTING.test(path)
          ? named.filter(({ value, resource }) => value === text && resource.stack === stack)
          : [];
        return (
          [...within, ...(whole.length === 1 ? whole : [])]
            .filter(({ value }) => !within.some((longer) => longer.value !== value && longer.value.includes(value)))
            // The argument that gives a resource its name or id has to be a literal.
            .filter(
              ({ resource, value }) => !(fullAddress(resource) === address && value === text && !path.includes(".")),
            )
            .map(({ resource: target, attribute, value }) => {
              const excuse = excuseFor(address, target, attribute);
              return { stack, address, path, value, names: fullAddress(target), excuse };
            })
        );
      }),
    );
  });
}

export function describeLiteral({ stack, address, path, value, names, excuse }: Literal): string {
  return `${stack} ${address} ${path}: ${value} is ${names}${excuse ? ` (${excuse})` : ""}`;
}
