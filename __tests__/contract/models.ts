import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Call } from "../../src/aws/call";
import { rigFolder } from "../../tools/rig/provision";
import type { Tree } from "../rig/tree";

/** AWS's own description of each API, from the botocore that comes with the emulator. */

const lib = join(rigFolder, "env/lib");
const python = readdirSync(lib).find((name) => existsSync(join(lib, name, "site-packages/botocore")))!;
const data = join(lib, python, "site-packages/botocore/data");

function serviceIdIn(folder: string) {
  const head = Buffer.alloc(2000);
  const file = openSync(join(folder, "service-2.json"), "r");
  readSync(file, head);
  closeSync(file);
  return /"serviceId"\s*:\s*"([^"]+)"/.exec(head.toString())?.[1]?.toLowerCase();
}

const folders = new Map(
  readdirSync(data, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(data, name, readdirSync(join(data, name)).sort().at(-1)!))
    .map((folder) => [serviceIdIn(folder), folder]),
);

const services = new Map<string, Tree>();

function load(service: string): Tree {
  const folder = folders.get(service.toLowerCase());
  if (!folder) return undefined;
  const read = (name: string) =>
    existsSync(join(folder, name)) ? JSON.parse(readFileSync(join(folder, name), "utf8")) : {};
  return { ...read("service-2.json"), ...read("paginators-1.json") };
}

export interface Model {
  shapes: Tree;
  input: Tree;
  output: Tree;
  errors: string[];
  paginator?: Tree;
}

/** botocore drops a service that AWS has closed. */
export function modelOf({ service, operation }: Pick<Call, "service" | "operation">): Model | undefined {
  if (!services.has(service)) services.set(service, load(service));
  if (!services.get(service)) return undefined;
  const { shapes, operations, pagination } = services.get(service);
  const { input, output, errors = [] } = operations[operation];
  return {
    shapes,
    input: shapes[input?.shape] ?? { members: {} },
    output: shapes[output?.shape] ?? { members: {} },
    errors: errors.map(({ shape }: Tree) => shape),
    paginator: pagination?.[operation],
  };
}

const describesAbsence = /(not|n't) (exist|(be )?found|find)|not been deleted/i;

/** The error for an object that is gone, by its status or by AWS's description of it, and not by the product's rule. */
export function missingErrorOf({ errors, shapes }: Model): string | undefined {
  const aboutObjects = errors.filter((name) => !name.startsWith("Invalid"));
  return (
    aboutObjects.find((name) => shapes[name].error?.httpStatusCode === 404) ??
    aboutObjects.find((name) => describesAbsence.test(shapes[name].documentation?.split(". ")[0]))
  );
}

export const isToken = (name: string) =>
  /^(next|continuation|pagination|page)?(page)?(token|marker)$|^position$/i.test(name);

export interface Paging {
  inputToken: string;
  outputToken: string[];
  /** The paths of the lists that are split into pages. */
  items: string[][];
  moreFlag?: string[];
  pageSize?: string;
}

/** From the paginator, or for an operation that has none, from the token in its input and in its output. */
export function pagingOf({ paginator, shapes, input, output }: Model): Paging | undefined {
  if (/does not support pagination/.test(input.members.position?.documentation)) return undefined;
  if (paginator) {
    const paths = (field: Tree): string[][] => [field ?? []].flat().map((path) => path.split(" ")[0].split("."));
    return {
      inputToken: paths(paginator.input_token)[0]![0]!,
      outputToken: paths(paginator.output_token)[0]!,
      items: paths(paginator.result_key),
      moreFlag: paths(paginator.more_results)[0],
      pageSize: paginator.limit_key,
    };
  }
  const inputToken = Object.keys(input.members).find(isToken);
  const wrapper = output.payload ? [output.payload] : [];
  const { members = {} } = output.payload ? shapes[output.members[output.payload].shape] : output;
  const names = Object.keys(members).filter(isToken);
  const outputToken = names.find((name) => /^next/i.test(name)) ?? names[0];
  if (!inputToken || !outputToken) return undefined;
  return {
    inputToken,
    outputToken: [...wrapper, outputToken],
    items: Object.keys(members).flatMap((name) =>
      shapes[members[name].shape].type === "list" ? [[...wrapper, name]] : [],
    ),
    pageSize: Object.keys(input.members).find((name) => /^(max(results|items|records)|limit)$/i.test(name)),
  };
}

/** Many limits stand only in an argument's documentation. */
const statedMaximum =
  /(?:between \d+ and|maximum value is|[;,] maximum|range is \d+ to|(?:list of|specify) up to) (\d+)/i;

/** The least and the most that a number, or the length of a list, may be. */
export function boundsOf({ shapes, input }: Model, name: string): { min?: number; max?: number } {
  const { shape, documentation = "" } = input.members[name];
  const stated = statedMaximum.exec(documentation.replace(/<[^>]+>|(?<=\d),(?=\d)/g, ""))?.[1];
  const maxima = [shapes[shape].max, stated].filter(Boolean).map(Number);
  return { min: shapes[shape].min, max: maxima.length > 0 ? Math.min(...maxima) : undefined };
}
