import { dirname, join, resolve } from "node:path";
import { serverlessTransform } from "../../../generators/cloudformation/serverless";
import { nestedStackType } from "../../../generators/cloudformation/types";
import type { Remark } from "../template/conversion";
import { limits, TemplateFault } from "../template/document";
import type { Inputs } from "../template/inputs";
import { NotALoop, type Loop } from "../template/loops";
import type { Addition, Source, Variant } from "../template/source";
import { checkTemplate } from "../template/template";
import { entry, itemsOf, textOf, type Term } from "../template/term";
import { Constants } from "./constants";
import { withApiSettings, withTerraformIdioms } from "./definitions";
import { entriesOf, termAt, typeOf, withEntries } from "./edit";
import { faultIn, localPath, readTemplate } from "./files";
import { withIncludes } from "./includes";
import { Expansion, languageExtensions } from "./language-extensions";
import { isBuildOutput, withDefinitionFiles, withPackages } from "./local-files";
import { translateServerless } from "./serverless";

type Values = Pick<Inputs, "parameters" | "region">;

/** Where a template stands among those that nest each other. */
interface Position {
  /** The project's folder. */
  readonly out: string;
  /** Where `sam build` puts this template's packages. */
  readonly buildFolder: string;
  readonly ancestors: readonly string[];
  /** Every nested template that has been read. */
  readonly seen: string[];
}

/** Reads a template with all that it names locally, and runs the transforms that can run outside CloudFormation. */
export function loadTemplate(path: string, values: Values, out: string): Promise<Source> {
  return load(path, values, { out, buildFolder: join(dirname(path), ".aws-sam", "build"), ancestors: [], seen: [] });
}

async function load(path: string, values: Values, position: Position): Promise<Source> {
  try {
    const written = withIncludes(readTemplate(path), path);
    const transforms = itemsOf(entry(written, "Transform")).map(textOf);
    const constants = new Constants(written, values);
    const isExtended = transforms.includes(languageExtensions);
    const extended = isExtended ? new Expansion(constants, false).template(written) : written;
    const sam = transforms.includes(serverlessTransform)
      ? await translateServerless(extended, path, values)
      : undefined;

    const additions = new Map<string, Addition>();
    const notes: Remark[] = [];
    const plain = sam ? withTerraformIdioms(sam.root, additions) : extended;
    const build = sam && !isBuildOutput(path) ? { written: extended, folder: position.buildFolder } : undefined;
    const packaged = withPackages(plain, { template: path, out: position.out, build, additions, notes });
    const root = finished(packaged, path);
    for (const name of sam?.pinned ?? []) constants.parameter(name);
    const expanded = { template: checkTemplate(root), pinned: pinnedValues(constants) };

    const nested = await loadNested(root, path, values, position);
    const mayLoop = isExtended && !sam && additions.size === 0 && nested.size === 0;
    const looped = mayLoop ? withLoops(written, path, values) : undefined;
    return { path, expanded, looped, additions, notes, nested, refused: sam?.refused ?? new Map() };
  } catch (error) {
    throw faultIn(path, error);
  }
}

/** The template with its definition files, and with only those transforms that have not run. */
function finished(root: Term, path: string): Term {
  const transform = entry(root, "Transform");
  const items = itemsOf(transform).filter(
    (one) => ![serverlessTransform, languageExtensions].includes(textOf(one) ?? ""),
  );
  const left: Term | undefined = transform && items.length > 0 ? { kind: "list", at: transform.at, items } : undefined;
  return withApiSettings(withDefinitionFiles(transform ? withEntries(root, { Transform: left }) : root, path));
}

function pinnedValues(constants: Constants): Variant["pinned"] {
  return new Map([...constants.used].map((name) => [name, [constants.parameter(name) ?? []].flat().join()]));
}

/** The template with its loops kept, if it has any and they can be. */
function withLoops(written: Term, path: string, values: Values): Variant | undefined {
  const constants = new Constants(written, values);
  const expansion = new Expansion(constants, true);
  try {
    const root = expansion.template(written);
    if (expansion.loops.size === 0) return undefined;
    const loopsIn = (section: string): Map<string, readonly Loop[]> =>
      new Map(entriesOf(entry(root, section)).map(([name, term]) => [name, expansion.loops.get(term) ?? []]));
    const loops = { resources: loopsIn("Resources"), outputs: loopsIn("Outputs") };
    return { template: checkTemplate(finished(root, path), loops), pinned: pinnedValues(constants) };
  } catch (error) {
    if (error instanceof NotALoop || error instanceof TemplateFault) return undefined;
    throw error;
  }
}

async function loadNested(root: Term, path: string, values: Values, position: Position): Promise<Map<string, Source>> {
  const nested = new Map<string, Source>();
  const ancestors = [...position.ancestors, resolve(path)];
  const constants = new Constants(root, values);
  for (const [logicalId, resource] of entriesOf(entry(root, "Resources"))) {
    const named = typeOf(resource) === nestedStackType ? termAt(resource, "Properties", "TemplateURL") : undefined;
    const file = localPath(named, path);
    if (!named || file === undefined) continue;
    if (ancestors.includes(resolve(file))) throw new TemplateFault(named.at, "the template nests itself");
    if (position.seen.push(file) > limits.files)
      throw new TemplateFault(named.at, `there are over ${limits.files} nested stacks`);
    const known = entriesOf(termAt(resource, "Properties", "Parameters")).flatMap(
      ([name, term]): [string, string][] => {
        const value = constants.value(term);
        return value === undefined ? [] : [[name, [value].flat().join()]];
      },
    );
    const inner = { ...position, ancestors, buildFolder: join(position.buildFolder, logicalId) };
    nested.set(logicalId, await load(file, { region: values.region, parameters: new Map(known) }, inner));
  }
  return nested;
}
