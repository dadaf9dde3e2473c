import assert from "node:assert";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import { format } from "prettier";
import { finishedChunks } from "./build-chunks";
import { plainSchemaKeys, sharedShapes, withoutLazyImports } from "./build-plugins";
import { declarations } from "./declarations";
import { writeGeneratorIndex } from "./generator-index";

const root = join(__dirname, "..");

/** The licence of each package whose code is in the bundle, each distinct text once. */
function licences({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const byText = new Map<string, Set<string>>();
  for (const folder of [...folders].sort()) {
    const { name, license }: { name: string; license: string } = JSON.parse(
      readFileSync(join(root, folder, "package.json"), "utf8"),
    );
    const file = ["LICENSE", "LICENSE.md", "LICENSE.txt", "license"]
      .map((name) => join(root, folder, name))
      .find(existsSync);
    const text = file ? readFileSync(file, "utf8") : license;
    byText.set(text, (byText.get(text) ?? new Set<string>()).add(name));
  }
  return [...byText].map(([text, names]) => `${[...names].join("\n")}\n\n${text}`).join(`\n${"-".repeat(80)}\n`);
}

async function bundle(dist: string): Promise<void> {
  writeGeneratorIndex();
  rmSync(dist, { recursive: true, force: true });

  // Splitting gives each command and service its own chunk, which holds only the SDK operations that are called.
  const { metafile, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
    outdir: dist,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    conditions: ["module"],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    write: false,
    plugins: [plainSchemaKeys, sharedShapes],
    metafile: true,
    logLevel: "warning",
  });
  assert(
    !outputFiles.some(({ text }) => text.includes("frCA:")),
    'All of zod is in the bundle, with its translations, which slows every command. Write `import * as z from "zod"`.',
  );
  mkdirSync(dist);
  for (const [path, text] of finishedChunks(outputFiles)) writeFileSync(path, text);
  writeFileSync(join(dist, "THIRD-PARTY-LICENSES.txt"), licences(metafile));

  // `--help` may take twice as long as `node -e 0`. Through Node's ES module loader it takes 2.2 times the CPU time,
  // and as one CommonJS file 1.7 times. So it gets a bundle of its own, which holds no command's code.
  const help = await build({
    absWorkingDir: root,
    entryPoints: ["src/cli/main.ts"],
    outfile: join(dist, "help.cjs"),
    bundle: true,
    platform: "node",
    target: "node20",
    minify: true,
    banner: { js: 'const BUNDLED_ROOT = require("node:path").join(__dirname, "..");' },
    plugins: [withoutLazyImports],
    metafile: true,
    logLevel: "warning",
  });
  assert(
    Object.keys(help.metafile.inputs).every((path) => !/node_modules\/zod\/|\.generated\.ts$/.test(path)),
    "A static import in src/cli/ leads to zod or a generated table, which slows --help. Load it with import().",
  );
}

async function buildPackage(dist: string): Promise<void> {
  await bundle(dist);
  writeFileSync(join(dist, "index.d.mts"), await format(declarations(), { parser: "typescript", printWidth: 120 }));
}

void buildPackage(join(root, "dist"));
