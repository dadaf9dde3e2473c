import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import ts from "typescript";

/**
 * The SDK's schemas write their keys as `[_xN]:`, and esbuild keeps whatever has a computed key. With plain keys it
 * drops the shapes that no generator uses, which is most of EC2's.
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
 * times as slow to read. A literal that starts with anything but a spread is spared, so each gets a harmless start.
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

export const withoutLazyImports: Plugin = {
  name: "without lazy imports",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
  },
};
