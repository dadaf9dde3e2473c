import { basename } from "node:path";
import type { OutputFile } from "esbuild";

const namedImport = /\bfrom\s*"\.\/([^"]+\.mjs)"/g;
const bareImport = /\bimport\s*"\.\/([^"]+\.mjs)";/g;

/** Bundled CommonJS dependencies call `require`, and the package finds its data files from the bundle's own place. */
const banner = `import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
const __filename = import.meta.filename;
const BUNDLED_ROOT = require("node:path").join(import.meta.dirname, "..");
`;
const usesBanner = /\b(require|__filename|BUNDLED_ROOT)\b/;

function importsIn(text: string, form: RegExp): string[] {
  return [...text.matchAll(form)].map(([, chunk = ""]) => chunk);
}

/**
 * The text of each file of the bundle, by its path. esbuild makes a file import every chunk that it reaches, even those
 * that its other imports load anyway. Node looks each of those thousands of imports up on disk, so they are left out.
 */
export function finishedChunks(files: readonly OutputFile[]): Map<string, string> {
  const needs = new Map(files.map(({ path, text }) => [basename(path), importsIn(text, namedImport)]));
  const finished = files.map(({ path, text }): [string, string] => {
    const loaded = new Set([basename(path), ...importsIn(text, bareImport)].flatMap((chunk) => needs.get(chunk) ?? []));
    for (const chunk of loaded) for (const next of needs.get(chunk) ?? []) loaded.add(next);
    const code = text.replace(bareImport, (statement, chunk: string) => (loaded.has(chunk) ? "" : statement));
    return [path, usesBanner.test(code) ? banner + code : code];
  });
  return new Map(finished);
}
