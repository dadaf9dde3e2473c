import { partitionRegions } from "../../regions";
import { apiAction } from "../../tables/services";
import { meansMissing, type Aws } from "../aws";
import type { Generator, Identity } from "../generator";
import { unsupported, type Verdict } from "../verdict";
import { holds } from "./condition";
import { fieldValues, Found, isObject, itemsAt } from "./fields";
import type { Template } from "./grammar";
import { meansNoneHere } from "./none-here";
import type { Input, Read, Row } from "./row";
import { fill, fillInput } from "./template";

/** The dotted paths of a type, three members deep. */
type Paths<Data, Depth extends unknown[] = []> = Depth["length"] extends 3
  ? never
  : Data extends readonly (infer Element)[]
    ? Paths<Element, Depth>
    : Data extends object
      ? { [Key in keyof Data & string]: Key | `${Key}.${Paths<Data[Key], [...Depth, 0]>}` }[keyof Data & string]
      : never;

interface Family<Parent> {
  /** The operation is called once for each object of these, which may be rows or other generators. */
  readonly parents?: readonly Generator<Parent>[];
  readonly parentFields?: readonly NoInfer<Parent extends string ? "" : Paths<Parent>>[];
}

/** A type that is listed through AWS's service models. docs/adding-a-listed-type.md explains each field. */
export function defineListed<Parent = undefined>(row: Row & Family<Parent>): Generator<Found> {
  const { type, service, scope, parents, traits } = row;
  return {
    ...{ type, service, scope, parents, row },
    permissions: [...new Set(readsOf(row).map(actionOf))],
    list: (aws, parent) => list(row, aws, parent),
    importId: (found: Found) => idOf(row, found),
    owner: (found: Found) => verdictOn(row, found),
    identify: (found) => identify(row, found),
    ...(traits && { traits: (found: Found) => fillEach(traits, found) }),
  };
}

export function readsOf(row: Row): Read[] {
  return row.detail ? [row, { api: row.api, ...row.detail }] : [row];
}

export function inputsOf({ input = {} }: Row): Input[] {
  return [input].flat();
}

export function itemPaths({ items }: Row): string[][] {
  return items ? [items].flat().map((path) => path.split(".")) : [[]];
}

function actionOf({ api, action, operation }: Read): string {
  return action ?? apiAction(api, operation);
}

/** The region to call, or `undefined` if the type does not exist here. */
function regionFor({ scope, regions }: Row, { region, partition }: Aws, parent: unknown): string | undefined {
  if (scope && regions) return regions.find((one) => partitionRegions[partition]?.includes(one));
  // A child is listed in the region where its parent was listed.
  const here = (parent instanceof Found && parent.around.region) || region;
  return !regions || regions.includes(here) ? here : undefined;
}

async function list(row: Row, aws: Aws, parent: unknown): Promise<Found[]> {
  const region = regionFor(row, aws, parent);
  if (!region) return [];
  const inputs = inputsOf(row).filter(({ $regions }) => $regions?.includes(region) ?? true);
  const listings = inputs.map(async (template) => {
    const input = fillInput(template, new Found(undefined, { aws, parent }));
    const pages = await pagesOf(row, input, aws, region);
    const replies = pages.map((page) => new Found(page, { aws, region, parent, input }));
    return replies.flatMap((reply) => itemPaths(row).flatMap((path) => itemsAt(reply, path)));
  });
  const items = (await Promise.all(listings)).flat().filter((found) => isOwnShare(row, found));
  const detailed = (await Promise.all(items.map((found) => withDetail(row, found, region)))).flat();
  // A policy may deny the second call for one object, which then fails alone. If all fail, one entry says it.
  const failure = detailed[0]?.around.failure;
  if (failure && detailed.every(({ around }) => around.failure)) throw failure;
  return detailed.filter((found) => found.around.failure || !row.exists || holds(row.exists, found));
}

async function pagesOf(read: Read, input: object, aws: Aws, region: string): Promise<object[]> {
  const request = { api: read.api, operation: read.operation, action: actionOf(read), input, region };
  const pages: object[] = [];
  try {
    for await (const page of aws.pages(request)) pages.push(page);
  } catch (error) {
    // The error means "none here" only on the first page. On a later page, ignoring it would lose objects.
    if (pages.length > 0 || !meansNoneHere(error, read.noneOn)) throw error;
  }
  return pages.filter((page) => Object.keys(page).some((member) => member !== "$metadata"));
}

async function withDetail(row: Row, found: Found, region: string): Promise<Found[]> {
  if (!row.detail) return [found];
  try {
    const detail = await pagesOf(
      { api: row.api, ...row.detail },
      fillInput(row.detail.input, found),
      found.around.aws,
      region,
    );
    return [new Found(found.item, { ...found.around, detail })];
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // A missing one was deleted after it was listed.
    return meansMissing(error) ? [] : [new Found(found.item, { ...found.around, failure: error })];
  }
}

function idOf({ id }: Row, found: Found): string | undefined {
  if (found.around.failure && id.includes("detail.")) throw found.around.failure;
  return fill(id, found);
}

function typeOf({ type, where }: Row, found: Found): string | undefined {
  return where ? Object.entries(where).find(([, condition]) => holds(condition, found))?.[0] : type;
}

function isOwnShare(row: Row, found: Found): boolean {
  return (typeOf(row, found) ?? Object.keys(row.where ?? {})[0]) === row.type;
}

function verdictOn(row: Row, found: Found): Verdict | undefined {
  if (found.around.failure) throw found.around.failure;
  const ruled = row.rules?.find(({ when }) => holds(when, found))?.verdict;
  if (ruled || typeOf(row, found)) return ruled;
  return unsupported(`${row.operation} lists it, but it is of a kind that no known type covers`);
}

function identify({ name, suffix, vpcId, exposes = {}, tags }: Row, found: Found): Identity {
  return {
    name: fill(name, found),
    suffix: fill(suffix, found),
    vpcId: fill(vpcId, found),
    exposes: fillEach(exposes, found),
    tags: tags ? tagsIn(found, tags) : undefined,
  };
}

function fillEach(templates: Readonly<Record<string, Template>>, found: Found): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, fill(template, found)]));
}

function tagsIn(found: Found, field: string): Record<string, string> {
  const pairs = fieldValues(found, field)
    .filter(isObject)
    .flatMap((held): [unknown, unknown][] => {
      const isPair = Object.keys(held).every((member) => /^(Tag)?(Key|Value)$/i.test(member));
      const key = held.Key ?? held.key ?? held.TagKey;
      return isPair && key ? [[key, held.Value ?? held.value ?? held.TagValue ?? ""]] : Object.entries(held);
    });
  return Object.fromEntries(pairs.map((pair) => pair.map(String)));
}
