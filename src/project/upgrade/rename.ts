import * as z from "zod";
import type { Framework } from "../../code/packages";
import { parseInput, parseJson, type InputKind } from "../../files/input";
import { ReimportError } from "../../model/errors";

/** The files in which CDKTF's packages may be named. */
export function mayNamePackages(path: string): boolean {
  return /\.[cm]?[jt]sx?$|(^|\/)package\.json$|^(cdktf\.json|README\.md)$/.test(path);
}

/** A file's text with CDK Terrain's packages in place of CDKTF's. Nothing else in it changes. */
export function renamed(path: string, text: string, to: Framework): string {
  if (path.endsWith("package.json")) return inPackageJson(path, text, to);
  if (path === "README.md" || path === "cdktf.json") return text.replace(/\bnpx cdktf(?= )/g, `npx ${to.core}`);
  return text.replace(
    /(?<=(?:\bfrom|\bimport|\bmodule|\b(?:import|require|requireActual|mock)\s{0,99}\()\s{0,99}["'`])(cdktf|@cdktf\/[\w-]+)(?=["'`/])/g,
    (name) => name.replace("cdktf", to.core),
  );
}

const kind: InputKind = { name: "package file", maxMegabytes: 1, remedy: "Mend it, and upgrade again." };
const section = z.record(z.string(), z.string()).default({});
const packageFile = z.object({
  scripts: section,
  dependencies: section,
  devDependencies: section,
  optionalDependencies: section,
  peerDependencies: section,
});

/** Edits the text and not the data, so that the file keeps its layout and its order. */
function inPackageJson(path: string, text: string, { dependencies, cli, node, core }: Framework): string {
  const { scripts, ...sections } = parseInput(kind, path, packageFile, parseJson(kind, path, text));
  const names = new Set(Object.values(sections).flatMap(Object.keys));
  const versions: Readonly<Record<string, string | undefined>> = { ...dependencies, ...cli };
  const successorOf = (name: string): string => name.replace("cdktf", core);
  const old = [...names].filter((name) => /^(cdktf|cdktf-cli|@cdktf\/.*)$/.test(name));
  if (old.length === 0) return text;
  const refusal = (advice: string): ReimportError =>
    new ReimportError("upgrade-blocked", `Nothing was changed. In ${path}, ${advice}. Then upgrade again.`);

  let result = text;
  const replace = (name: string, successor: string, version: string): void => {
    const entry = new RegExp(`"${name}"(\\s*:\\s*)"([^"]*)"`, "g");
    result = result.replace(entry, (whole, colon: string, value: string) =>
      value === scripts[name] ? whole : `"${successor}"${colon}"${version}"`,
    );
  };
  for (const name of old) {
    const [successor, version] = [successorOf(name), versions[successorOf(name)]];
    if (!version) throw refusal(`replace ${name}, which needs CDKTF, with a release of ${successor}`);
    if (names.has(successor)) throw refusal(`remove ${successor}, since ${name} is to become it`);
    replace(name, successor, version);
  }
  replace("constructs", "constructs", versions.constructs ?? "");
  for (const script of Object.values(scripts)) {
    const next = script.replace(/(?<![^\s;&|(])cdktf(?=$|\s)/g, core);
    result = result.replace(/(?<=:\s{0,99})"(?:[^"\\]|\\.)*"/g, (value) =>
      value === JSON.stringify(script) ? JSON.stringify(next) : value,
    );
  }
  // A range that already asks for a later Node is the team's choice.
  return result.replace(/("node"\s*:\s*)"[>=^~ ]*(\d+)[^"]*"/, (whole, key: string, major: string) =>
    Number(major) > Number(/\d+/.exec(node)?.[0]) ? whole : `${key}"${node}"`,
  );
}
