import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import ts from "typescript";

/**
 * The SDK's schemas write their keys as `[_xN]:`, and esbuild keeps whatever has a computed key. With plain keys it
 * drops the shapes that no generator uses, which is most of EC2's. Without this the bundle is 2 MB larger, and
 * importing 1,000 subnets takes about 80 ms longer.
 */
export const plainSchemaKeys: Plugin = {
  name: "plain schema keys",
  setup({ onLoad }) {
    onLoad({ filter: /@aws-sdk.*schemas_0\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const constants = new Map(
        [...source.matchAll(/^const (_\w+) = (".*");$/gm)].map(([, name, text]) => [name, text]),
      );
      return { contents: source.replace(/\[(_\w+)\](?=:)/g, (key, name: string) => constants.get(name) ?? key) };
    });
  },
};

/**
 * Node 20 gives each `{ ...a, b }` a hidden class of its own, which makes the object three times as large and ten
 * times as slow to read. That does not happen to a literal that starts with anything else, so this puts a property
 * that changes nothing before each leading spread. Without it, importing a snapshot of 50,000 resources took 23% more
 * CPU time (20.6 s against 16.7 s).
 */
export const sharedShapes: Plugin = {
  name: "shared shapes",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/\{\s*\.\.\./.test(source)) return undefined;
      const starts = leadingSpreads(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
      const pieces = [0, ...starts].map((start, n) => source.slice(start, starts[n]));
      return { contents: pieces.join("__proto__: Object.prototype,"), loader: "ts" };
    });
  },
};

/** Where an object literal starts with a spread and goes on, in order. */
function leadingSpreads(node: ts.Node, starts: number[] = []): number[] {
  const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
  if (first && second && ts.isSpreadAssignment(first)) starts.push(first.pos);
  node.forEachChild((child) => void leadingSpreads(child, starts));
  return starts;
}

/** Leaves out what is loaded with `import()`, which is the code of the commands. */
export const withoutLazyImports: Plugin = {
  name: "without lazy imports",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
  },
};
