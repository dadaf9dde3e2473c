import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { whyDropped } from "../../generators/terraformer/dropped";
import { defaultCatalog } from "../catalog/catalog";
import { parseInput, readJson, readText, type InputKind } from "../files/input";
import { groupBy, sortedBy } from "../model/collections";
import { ReimportError, UsageError } from "../model/errors";
import type { Migrated } from "../model/other-states";
import { isState } from "../model/state";
import { holdingsOf, isAws, isRegion, sole, type Holding } from "../terraform/holdings";
import { readStateFile } from "../terraform/state-file";
import { renamings, type CodeBlock } from "./renamings";

export interface OldResource extends Holding {
  /** Its state file. */
  readonly file: string;
  /** Why it is left out without being looked for in AWS. */
  readonly dropped?: string;
  /** Its address in the code, if it was renamed there and not in the state. */
  readonly renamedTo?: string;
}

export interface Tree {
  /** Every file that was looked at. */
  readonly files: readonly string[];
  readonly resources: readonly OldResource[];
  /** Files that cannot be read, and resources that the code declares and no state holds. */
  readonly failures: readonly Migrated[];
}

/** What matters of one file of terraformer's code. Its arguments are not parsed, since they often do not validate. */
interface Code {
  readonly path: string;
  readonly blocks: readonly CodeBlock[];
  readonly region?: string;
}

const codeKind: InputKind = { name: "Terraform file", maxMegabytes: 256, remedy: "Restore it or delete it." };

const codeSchema = z.object({
  resource: z.record(z.string(), z.record(z.string(), z.unknown())).catch({}),
  provider: z
    .object({ aws: z.object({ region: z.string() }) })
    .optional()
    .catch(undefined),
});

const supplyState =
  'If the state is in a backend, save it with "terraform state pull > old.tfstate" and add --state old.tfstate. ' +
  'If there is none, read the account itself: "cdktf-reimport import aws" takes the flags that you gave terraformer.';

/** Reads a folder that terraformer wrote, in any layout, and the states that are kept elsewhere. */
export function readTree(tree: string, otherStates: readonly string[]): Tree {
  const root = resolve(tree);
  if (!existsSync(root) || !statSync(root).isDirectory()) {
    throw new UsageError(`${tree} is not a folder. Name the one that terraformer wrote, such as generated.`);
  }
  const shown = (path: string): string => relative(dirname(root), path).replaceAll(sep, "/");
  const failures: Migrated[] = [];
  const attempt = <Content>(path: string, read: (path: string) => Content): Content[] => {
    try {
      return [read(path)];
    } catch (error) {
      if (!(error instanceof ReimportError)) throw error;
      const reasons = [error.message.replaceAll(path, () => shown(path))];
      failures.push({ file: shown(path), status: "failed", keys: [], reasons });
      return [];
    }
  };

  const files = filesIn(root);
  const code = files.filter((path) => /\.tf(\.json)?$/.test(path)).flatMap((path) => attempt(path, readCode));
  const byFolder = groupBy(code, ({ path }) => dirname(path));
  const regionIn = (folder: string): string | undefined =>
    [...(byFolder.get(folder) ?? []).map(({ region }) => region), basename(folder)].find(isRegion);
  const declared = code.flatMap(({ path, blocks }) => blocks.map((block) => ({ path, ...block })));
  const byAddress = groupBy(declared, ({ address }) => address);

  const ownStates = new Set(files.filter((path) => path.endsWith(".tfstate")));
  const held = new Set<string>();
  const states = new Set([...ownStates, ...otherStates.map((path) => resolve(path))]);
  const resources = [...states].flatMap((path) => {
    const entries = attempt(path, readStateFile).flatMap((state) => state.entries);
    const home = ownStates.has(path) && byFolder.has(dirname(path)) ? dirname(path) : undefined;
    const homeRegion = regionIn(dirname(path));
    const renamed = renamings(entries, home ? (byFolder.get(home) ?? []).flatMap(({ blocks }) => blocks) : []);
    for (const { type, name } of entries) held.add(`${home ?? ""} ${type}.${name}`);
    for (const address of renamed.values()) held.add(`${home} ${address}`);
    const holdings = holdingsOf(entries, defaultCatalog, ({ address }) =>
      home ? homeRegion : (sole((byAddress.get(address) ?? []).map((at) => regionIn(dirname(at.path)))) ?? homeRegion),
    );
    return holdings.map((holding, n) => ({
      ...holding,
      file: shown(path),
      renamedTo: renamed.get(holding.address),
      dropped: isAws(holding) ? whyDropped(holding.type, entries[n]?.attributes ?? {}) : undefined,
    }));
  });

  if (!resources.some(isAws)) {
    const causes = failures.flatMap(({ reasons }) => reasons);
    throw new ReimportError(
      "bad-input",
      [...causes, `No state in ${tree} holds an AWS resource. ${supplyState}`].join("\n"),
    );
  }
  const stateless = declared
    .filter(({ path, address }) => !held.has(`${dirname(path)} ${address}`) && !held.has(` ${address}`))
    .map(({ path, address }): Migrated => {
      const reasons = ["no state that could be read holds it; supply one with --state"];
      return { file: shown(path), address, status: "failed", keys: [], reasons };
    });
  return { files: [...files, ...states].map(shown), resources, failures: [...failures, ...stateless] };
}

/** Skips hidden folders. They hold Terraform's own files, among them a `terraform.tfstate` that is not a state. */
function filesIn(folder: string): string[] {
  return sortedBy(readdirSync(folder, { withFileTypes: true }), ({ name }) => name)
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

function readCode(path: string): Code {
  if (path.endsWith(".json")) {
    const { resource, provider } = parseInput(codeKind, path, codeSchema, readJson(codeKind, path));
    const blocks = Object.entries(resource).flatMap(([type, all]) =>
      Object.entries(all).map(([name, body]) => ({
        type,
        address: `${type}.${name}`,
        texts: Object.entries(isState(body) ? body : {}).filter(([, value]) => typeof value === "string"),
      })),
    );
    return { path, blocks, region: provider?.aws.region };
  }
  const text = readText(codeKind, path);
  const provider = text.split(/^provider "aws" \{/m)[1]?.split(/^\}/m)[0];
  return {
    path,
    blocks: text.split(/^(?=resource ")/m).flatMap((part) => {
      const [, type, name] = /^resource "(\w+)" "([^"\n]+)"/.exec(part) ?? [];
      const [body = ""] = part.split(/^\}/m);
      const texts = [...body.matchAll(/^(?: {2}|\t)(\w+) *= *"([^"\\$\n]*)"/gm)];
      return type ? { type, address: `${type}.${name}`, texts: texts.map(([, key = "", value]) => [key, value]) } : [];
    }),
    region: /\bregion *= *"([\w-]+)"/.exec(provider ?? "")?.[1],
  };
}
