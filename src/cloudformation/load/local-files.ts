import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { buildManifests, fileProperties, packageProperties } from "../../../generators/cloudformation/local-files";
import { variable, verbatim } from "../../model/expression";
import { slug } from "../../model/words";
import { helperCall } from "../template/coerce";
import type { Remark } from "../template/conversion";
import type { Addition } from "../template/source";
import { entry, leaf, textOf, type Term } from "../template/term";
import { mapResources, termAt, typeOf, withProperties } from "./edit";
import { localPath, readDocument, readLines } from "./files";

/** Puts the content of each definition file, such as an API's or a state machine's, into the template. */
export function withDefinitionFiles(root: Term, template: string): Term {
  return mapResources(root, (resource) =>
    Object.entries(fileProperties[typeOf(resource)] ?? {}).reduce((result, [property, { inline, isDocument }]) => {
      const named = termAt(resource, "Properties", property);
      const path = localPath(named, template);
      if (!named || path === undefined) return result;
      const at = { ...named.at, path: named.at.path.replace(/\w+$/, inline) };
      const content = isDocument ? readDocument(path, at) : leaf(at, readLines(path));
      return withProperties(result, { [property]: undefined, [inline]: content });
    }, resource),
  );
}

export interface Packaging {
  readonly template: string;
  /** The project's folder. */
  readonly out: string;
  /** For a SAM template that has not been built: the template as written, and where `sam build` puts its packages. */
  readonly build?: { readonly written: Term; readonly folder: string } | undefined;
  readonly additions: Map<string, Addition>;
  readonly notes: Remark[];
}

/** Local code stays where it is, and the project zips it at each synthesis. A copy would soon be out of date. */
export function withPackages(root: Term, { template, out, build, additions, notes }: Packaging): Term {
  return mapResources(root, (resource, logicalId) => {
    const { property = "", argument = "" } = packageProperties[typeOf(resource)] ?? {};
    const named = termAt(resource, "Properties", property);
    const source = localPath(named, template);
    if (!named || source === undefined) return resource;

    const isBuilt = build && needsBuild(source, termAt(build.written, "Resources", logicalId));
    const path = relative(out, isBuilt ? join(build.folder, logicalId) : source).replaceAll(sep, "/") || ".";
    const note = (reason: string): number => notes.push({ ...named.at, code: "needs-build", reason });
    if (isBuilt) note(`its code has to be built, so run "sam build" before each synthesis, which reads ${path}`);
    else if (!existsSync(source)) note(`synthesis reads its code from ${path}, which does not exist yet`);

    const code = helperCall(
      "string",
      "localPackage",
      variable("this"),
      verbatim(`${slug(logicalId, 80)}-code`),
      verbatim(path),
    );
    const earlier = additions.get(logicalId);
    additions.set(logicalId, { arguments: (variableOf) => ({ [argument]: code, ...earlier?.arguments(variableOf) }) });
    return withProperties(resource, { [property]: undefined });
  });
}

/** Whether `sam build` has written this template, beside the packages that it built. */
export function isBuildOutput(template: string): boolean {
  return resolve(template).split(sep).includes(".aws-sam") || existsSync(join(template, "../../build.toml"));
}

function needsBuild(source: string, written: Term | undefined): boolean {
  const metadata = entry(written, "Metadata");
  if (textOf(entry(metadata, "SkipBuild")) === "true") return false;
  if (entry(metadata, "BuildMethod")) return true;
  // SAM builds a layer only if it names a method.
  if (termAt(written, "Properties", "ContentUri") ?? termAt(written, "Properties", "Content")) return false;
  if (!statSync(source, { throwIfNoEntry: false })?.isDirectory()) return false;
  return readdirSync(source).some((name) => buildManifests.test(name) && hasWork(join(source, name)));
}

/** Many functions have a manifest that names no dependency. */
function hasWork(manifest: string): boolean {
  if (!statSync(manifest).isFile()) return false;
  if (basename(manifest) === "requirements.txt") return /^\s*[^#\s]/m.test(readFileSync(manifest, "utf8"));
  return basename(manifest) !== "package.json" || /"dependencies"\s*:\s*\{\s*"/.test(readFileSync(manifest, "utf8"));
}
