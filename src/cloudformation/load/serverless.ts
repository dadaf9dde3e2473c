import {
  repositoryApplicationReason,
  serverlessFilePaths,
  serverlessTransform,
  serverlessTypes,
} from "../../../generators/cloudformation/serverless";
import { masker } from "../../shape/secrets/masker";
import type { Place, Remark } from "../template/conversion";
import { TemplateFault } from "../template/document";
import { callOf } from "../template/template";
import { entry, itemsOf, leaf, textOf, type Term } from "../template/term";
import { Constants, type Constant } from "./constants";
import {
  entriesOf,
  fromPlain,
  mapAt,
  mapChildren,
  mapResources,
  structure,
  termAt,
  toPlain,
  typeOf,
  withEntries,
  within,
  withProperties,
  type Plain,
} from "./edit";
import { localPath } from "./files";
import { translate } from "./translator";
import type { Inputs } from "../template/inputs";

/** The translator takes only S3 locations, so each local path goes through it as a key in this bucket. */
const standInBucket = "local-file.invalid";

/** The translator would fetch such an application's template, so it sees the resource under this type. */
const withheldType = "Withheld::Application";

export interface Translated {
  readonly root: Term;
  /** The parameters whose values decided which resources there are. */
  readonly pinned: readonly string[];
  /** The resources that cannot be converted. */
  readonly refused: ReadonlyMap<string, Remark>;
}

/** Gives a SAM template as plain CloudFormation, in which local files are still named by their paths. */
export async function translateServerless(
  root: Term,
  template: string,
  inputs: Pick<Inputs, "parameters" | "region">,
): Promise<Translated> {
  const paths: string[] = [];
  const standIn = (term: Term): Term =>
    localPath(term, template) === undefined
      ? term
      : leaf(term.at, `s3://${standInBucket}/${paths.push(textOf(term) ?? "") - 1}`);
  const refused = new Map<string, Remark>();
  const complete = withImageParameters(withDefaultCode(root));
  const prepared = mapResources(withStandIns(complete, standIn), (resource, logicalId) => {
    const isPublished = termAt(resource, "Properties", "Location", "ApplicationId");
    if (typeOf(resource) !== serverlessTypes.application || !isPublished) return resource;
    refused.set(logicalId, { ...resource.at, code: "unsupported-type", reason: repositoryApplicationReason });
    return withEntries(resource, { Type: leaf(resource.at, withheldType), Properties: undefined });
  });

  const values = valuesOf(root, inputs);
  const result = await translate(toPlain(withListedAttributes(prepared)), values, inputs.region);
  if (result.kind === "invalid") throw faultOf(result.causes, root, values);

  const data = withoutHashes(result.template, root);
  const translated = fromPlain(withPaths(data, paths), root.at, complete);
  const resources = mapResources(translated, (resource, logicalId) =>
    termAt(root, "Resources", logicalId) ? resource : fromPlain(toPlain(resource), placeOf(logicalId, resource, root)),
  );
  const kept = { Transform: entry(root, "Transform"), Parameters: entry(complete, "Parameters") };
  return { root: withEntries(resources, kept), pinned: result.pinned, refused };
}

function valuesOf(root: Term, inputs: Pick<Inputs, "parameters" | "region">): Record<string, Constant> {
  const constants = new Constants(root, inputs);
  const values = entriesOf(entry(root, "Parameters")).flatMap(([name]): [string, Constant][] => {
    const value = constants.parameter(name);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(values);
}

function functionProperty(root: Term, resource: Term, name: string): Term | undefined {
  return termAt(resource, "Properties", name) ?? termAt(root, "Globals", "Function", name);
}

function isImage(root: Term, resource: Term): boolean {
  return textOf(functionProperty(root, resource, "PackageType")) === "Image";
}

/** As in SAM's command line, a function that names no code has the template's folder. */
function withDefaultCode(root: Term): Term {
  return mapResources(root, (resource) => {
    const hasCode = ["CodeUri", "InlineCode", "ImageUri"].some((name) => functionProperty(root, resource, name));
    if (typeOf(resource) !== serverlessTypes.function || hasCode || isImage(root, resource)) return resource;
    return withProperties(resource, { CodeUri: leaf(resource.at, ".") });
  });
}

/** SAM's command line builds and pushes an image. Terraform cannot, so the image's URI becomes a parameter. */
function withImageParameters(root: Term): Term {
  const added: [string, Term][] = [];
  const result = mapResources(root, (resource, logicalId) => {
    const isBuilt = termAt(resource, "Metadata", "DockerContext") ?? !termAt(resource, "Properties", "ImageUri");
    if (typeOf(resource) !== serverlessTypes.function || !isImage(root, resource) || !isBuilt) return resource;
    const name = `${logicalId}ImageUri`;
    const Description = `The image of ${logicalId}, which you build and push to ECR`;
    if (!termAt(root, "Parameters", name)) added.push([name, fromPlain({ Type: "String", Description }, resource.at)]);
    return withProperties(resource, { ImageUri: fromPlain({ Ref: name }, resource.at) });
  });
  if (added.length === 0) return root;
  const parameters = entry(root, "Parameters");
  return withEntries(result, { Parameters: structure((parameters ?? root).at, [...entriesOf(parameters), ...added]) });
}

function withStandIns(root: Term, standIn: (term: Term) => Term): Term {
  const replaced = (properties: Term, type: string): Term =>
    (serverlessFilePaths[type] ?? []).reduce((term, path) => mapAt(term, path.split("."), standIn), properties);
  const globals = mapAt(root, ["Globals"], (all) =>
    mapChildren(all, (properties, name) => replaced(properties, `AWS::Serverless::${name}`)),
  );
  return mapResources(globals, (resource) =>
    mapAt(resource, ["Properties"], (properties) => replaced(properties, typeOf(resource))),
  );
}

function withPaths(data: Plain, paths: readonly string[]): Plain {
  const prefix = `s3://${standInBucket}/`;
  if (typeof data === "string" && data.startsWith(prefix)) return paths[Number(data.slice(prefix.length))] ?? data;
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => withPaths(item, paths));
  if ((data.S3Bucket ?? data.Bucket) === standInBucket) return paths[Number(data.S3Key ?? data.Key)] ?? data;
  return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, withPaths(item, paths)]));
}

/** The translator knows `Fn::GetAtt` only with a list, which is how SAM's own parser reads the short form. */
function withListedAttributes(term: Term): Term {
  const { name, argument } = callOf(term) ?? {};
  const parts = name === "Fn::GetAtt" ? /^([^.]+)\.(.+)$/.exec(textOf(argument) ?? "")?.slice(1) : undefined;
  return parts ? fromPlain({ "Fn::GetAtt": parts }, term.at) : mapChildren(term, withListedAttributes);
}

/** The translator ends some logical ids in a hash, so that CloudFormation replaces them. An address needs none. */
function withoutHashes(data: Plain, original: Term): Plain {
  const ids = entriesOf(entry(fromPlain(data, original.at), "Resources")).map(([id]) => id);
  const taken = new Set(ids);
  const renamed = new Map<string, string>();
  for (const id of ids.filter((one) => !termAt(original, "Resources", one))) {
    const plain = id.replace(/[\da-f]{10}$/, "");
    if (!taken.has(plain)) renamed.set(id, plain);
    taken.add(plain);
  }
  return JSON.parse(JSON.stringify(data).replace(/[A-Za-z\d]+/g, (word) => renamed.get(word) ?? word));
}

/** A resource that the translator made has the line of the one whose logical id begins its own. */
function placeOf(logicalId: string, resource: Term, root: Term): Place {
  const [, source] =
    entriesOf(entry(root, "Resources"))
      .filter(([id]) => logicalId.startsWith(id))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  const transform = itemsOf(entry(root, "Transform")).find((one) => textOf(one) === serverlessTransform);
  return { path: resource.at.path, line: (source ?? transform ?? root).at.line };
}

function faultOf(causes: readonly string[], root: Term, values: Readonly<Record<string, Constant>>): TemplateFault {
  const [cause = ""] = causes;
  const [, logicalId = "", rest = cause] = /^Resource with id \[(\w+)\] is invalid\. (.*)/s.exec(cause) ?? [];
  const at = termAt(root, "Resources", logicalId)?.at ?? within(root.at, "Resources");
  const lacking = entriesOf(entry(root, "Parameters")).some(([name]) => !Object.hasOwn(values, name));
  const hint = lacking && /parameter/i.test(rest) ? " (--parameter gives a parameter its value)" : "";
  const mask = masker(Object.values(values).flat());
  return new TemplateFault(at, `AWS's SAM translator refuses it: ${mask(rest).replace(/\.$/, "")}${hint}`);
}
