import * as z from "zod";
import { catalogFor } from "../../catalog/catalog";
import { badInput, readVersioned, versionedJson, type StoredFormat } from "../../files/input";
import { appSchema } from "../../model/app";
import { groupBy, sortedBy } from "../../model/collections";
import { forgottenSchema } from "../../model/forgotten";
import { handoverSchema } from "../../model/handover";
import { ledgerCodes } from "../../model/ledger";
import { querySchema } from "../../model/lookup";
import { managedSchema, migratedSchema } from "../../model/other-states";
import { accountSchema, type Project } from "../../model/project";
import { secretRecordSchema } from "../../model/secret-record";
import { selectionSchema, settingsSchema } from "../../model/selection";
import { manifestMigrations } from "./migrations";
import { block, projectPath, value } from "./stored-value";

export const manifestFile = "reimport.json";

const format: StoredFormat = {
  name: "manifest",
  maxMegabytes: 500,
  remedy: "Restore it from version control.",
  mergeRemedy: 'Run "cdktf-reimport merge" on its folder, which merges the two branches and writes the code again.',
  migrations: manifestMigrations,
};

interface Manifest {
  readonly project: Project;
  /** From each file that this tool wrote to the hash of what it wrote. */
  readonly hashes: ReadonlyMap<string, string>;
  /** From those files to the text that was written, which is the base of their next merge. Format 1 has none. */
  readonly bases: ReadonlyMap<string, string>;
}

const word = z.string().regex(/^[\w-]+$/, "expected letters, digits, _ and -");
const strings = z.array(z.string());
const texts = z.record(z.string(), z.string());

const omission = z.discriminatedUnion("code", [
  z.object({ code: z.enum(["unread", "hashed", "rejected"]), path: z.string() }),
  z.object({
    code: z.literal("inexpressible"),
    path: z.string(),
    reason: z.string(),
    ignoredAs: z.string().optional(),
  }),
  z.object({ code: z.literal("respelt"), path: z.string(), reason: z.string() }),
]);

const resource = z.object({
  stack: word,
  type: word,
  address: word,
  importId: z.string(),
  account: z.string(),
  region: z.string(),
  service: z.string(),
  file: projectPath,
  variable: word,
  movedFrom: z.array(word).optional(),
  isNamedByPrefix: z.literal(true).optional(),
  importFile: projectPath.optional(),
  name: z.string().optional(),
  parent: z.string().optional(),
  vpcId: z.string().optional(),
  exposes: texts,
  config: block,
  /** An index into the manifest's `links`, which most resources of a type share. */
  links: z.int(),
  after: strings.optional(),
  ignore: texts.optional(),
  holdsData: z.literal(true).optional(),
  notes: strings.optional(),
  omissions: z.array(omission).optional(),
  providerRead: z.literal(true).optional(),
  knownAt: z.string().optional(),
  unwritten: strings.optional(),
});

const stack = z.object({
  name: word,
  account: z.string(),
  region: z.string(),
  environment: z.string().optional(),
  modules: z.array(
    z.object({ file: projectPath, group: z.string(), functionName: word, needs: z.array(word), gives: z.array(word) }),
  ),
  retired: z.array(z.object({ type: word, address: word, importFile: projectPath.optional() })),
  defaultTags: strings.optional(),
});

const lookedUp = z.object({
  type: word,
  importId: z.string(),
  account: z.string(),
  region: z.string(),
  service: z.string(),
  name: z.string().optional(),
  query: querySchema,
  exposes: z.record(word, z.string()),
  stacks: z.array(word),
});

const ledgerEntry = z.object({
  account: z.string(),
  region: z.string(),
  type: z.string(),
  id: z.string(),
  status: z.enum(["skipped", "unsupported", "failed"]),
  code: z.enum(ledgerCodes),
  owner: z.string().optional(),
  reason: z.string(),
  lapses: z.literal(true).optional(),
});

const key = z.string();
const argument = z.string().regex(/^[\w.[\]]+$/, "expected an argument's path");
const correction = z.discriminatedUnion("kind", [
  z.object({ key, kind: z.literal("live"), argument, verbatim: z.literal(true).optional() }),
  z.object({ key, kind: z.literal("ignored"), argument }),
  z.object({ key, kind: z.enum(["dropped", "disputed"]), argument, value }),
  z.object({ key, kind: z.literal("excluded"), reason: z.string(), value: value.optional() }),
]);

const manifestSchema = z.object({
  /** The AWS provider's version. */
  provider: z.string(),
  settings: settingsSchema,
  selections: z.array(selectionSchema),
  accounts: z.array(accountSchema),
  app: appSchema.optional(),
  discoversFiles: z.literal(true).optional(),
  files: z.array(z.tuple([projectPath, z.string(), z.string().optional()])),
  heldBack: z.array(z.object({ path: projectPath, changes: strings })),
  gone: strings,
  corrections: z.array(correction).default([]),
  stacks: z.array(stack),
  links: z.array(z.record(z.string(), strings)),
  resources: z.array(resource),
  lookups: z.array(lookedUp).optional(),
  ledger: z.array(ledgerEntry),
  managed: z.array(managedSchema).optional(),
  migrated: z.array(migratedSchema).optional(),
  handovers: z.array(handoverSchema).optional(),
  forgotten: z.array(forgottenSchema).optional(),
  secrets: secretRecordSchema.optional(),
});

export function readManifest(path: string): Manifest {
  const { provider, files, links, resources, ...rest } = readVersioned(format, path, manifestSchema);
  const catalog = catalogFor(provider);
  if (!catalog) {
    throw badInput(
      { ...format, remedy: "Upgrade cdktf-reimport." },
      path,
      `it is for provider ${provider}, which this release does not know`,
    );
  }
  if (resources.some(({ type }) => !catalog.types.has(type))) throw badInput(format, path, "it names an unknown type");
  return {
    project: {
      ...rest,
      catalog,
      resources: resources.map((stored) => ({ ...stored, catalog, links: links[stored.links] ?? {} })),
    },
    hashes: new Map(files.map(([path, hash]) => [path, hash])),
    bases: new Map(files.flatMap(([path, , base]) => (base === undefined ? [] : [[path, base]]))),
  };
}

export function manifestText({ project, hashes, bases }: Manifest): string {
  const { settings, selections, accounts, heldBack, gone, corrections, stacks, resources, ledger, ...more } = project;
  const { managed = [], migrated = [], handovers = [], lookups = [], secrets, catalog } = more;
  const alike = [...groupBy(new Set(resources.map(({ links }) => links)), JSON.stringify).values()];
  const positions = new Map(alike.flatMap((same, n) => same.map((links) => [links, n])));
  // Passing through the schemas gives keys one order, whether an entry was read from AWS or from this file.
  return versionedJson(format, {
    provider: catalog.providerVersion,
    settings: settingsSchema.parse(settings),
    selections: selections.map((one) => selectionSchema.parse(one)),
    accounts: accounts.map((one) => accountSchema.parse(one)),
    ...(secrets && { secrets: secretRecordSchema.parse(secrets) }),
    ...(project.app && { app: appSchema.parse(project.app) }),
    ...(project.discoversFiles && { discoversFiles: true }),
    heldBack,
    gone,
    corrections: sortedBy(corrections, ({ key }) => key).map((one) => correction.parse(one)),
    stacks: stacks.map((one) => stack.parse(one)),
    links: alike.map(([links]) => links),
    resources: resources.map((one) =>
      inSchemaOrder({
        ...one,
        links: positions.get(one.links),
        omissions: one.omissions?.length ? one.omissions : undefined,
      }),
    ),
    ...(lookups.length > 0 && { lookups: lookups.map((one) => lookedUp.parse(one)) }),
    ledger: ledger.map((one) => ledgerEntry.parse(one)),
    ...(managed.length > 0 && { managed: managed.map((one) => managedSchema.parse(one)) }),
    ...(handovers.length > 0 && { handovers: handovers.map((one) => handoverSchema.parse(one)) }),
    ...(more.forgotten?.length && { forgotten: more.forgotten.map((one) => forgottenSchema.parse(one)) }),
    ...(migrated.length > 0 && { migrated: migrated.map((one) => migratedSchema.parse(one)) }),
    files: sortedBy(hashes, ([path]) => path).map((file) =>
      bases.has(file[0]) ? [...file, bases.get(file[0])] : file,
    ),
  });
}

function inSchemaOrder(fields: Readonly<Record<string, unknown>>): object {
  const ordered: Record<string, unknown> = {};
  for (const key in resource.shape) if (fields[key] !== undefined) ordered[key] = fields[key];
  return ordered;
}
