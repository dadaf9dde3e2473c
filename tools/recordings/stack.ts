import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { child, list, type Tree } from "../../__tests__/rig/tree";
import type { Project } from "../../src/model/project";
import type { Wanted } from "./planner";

type Literal = [expression: string, value: string];

function literalsOf(address: string, exposes: Readonly<Record<string, string>>): Literal[] {
  return Object.entries(exposes).map(([key, value]) => {
    const template = key.includes("{") ? key : `{${key}}`;
    return [template.replaceAll("{", `\${${address}.`), value];
  });
}

/** The manifest knows a data source by its query, and not by its name. */
function lookedUp(stack: Tree, { lookups = [] }: Project): Literal[] {
  return lookups.flatMap(({ type, query, exposes }) =>
    Object.keys(child(stack, "data", type)).flatMap((name) => {
      const { "//": metadata, ...config } = child(stack, "data", type, name);
      return isDeepStrictEqual(config, query) ? literalsOf(`data.${type}.${name}`, exposes) : [];
    }),
  );
}

/** One reference, or several of one resource with a separator between them. */
const references = /\$\{((?:data\.)?aws_\w+\.[\w-]+)\.\w+\}(?:\W\$\{\1\.\w+\})*/g;

/**
 * Divides a synthesized stack into its resources and its provider. Each reference becomes the value that it stands for,
 * since Terraform would plan nothing that refers to an object that the provider cannot read.
 */
export function splitStack(name: string, folder: string, project: Project): { wanted: Wanted[]; shared: Tree } {
  const resources = project.resources.filter(({ stack }) => stack === name);
  const text = readFileSync(join(folder, "cdk.tf.json"), "utf8");
  const literals = new Map([
    ...resources.flatMap(({ type, address, exposes }) => literalsOf(`${type}.${address}`, exposes)),
    ...lookedUp(JSON.parse(text), project),
  ]);
  const stack: Tree = JSON.parse(
    text.replace(references, (whole) => JSON.stringify(literals.get(whole) ?? whole).slice(1, -1)),
  );
  const imported = new Set(list(stack, "import").map(({ to }) => to));
  const wanted = resources.map(({ type, address, importId }) => {
    if (!imported.has(`${type}.${address}`)) throw new Error(`The stack has no import block for ${type} ${importId}.`);
    const { "//": metadata, depends_on: order, ...config } = child(stack, "resource", type, address);
    return { type, id: importId, config };
  });
  return { wanted, shared: { provider: stack.provider } };
}
