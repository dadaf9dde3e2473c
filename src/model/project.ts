import * as z from "zod";
import type { App } from "./app";
import type { Correction } from "./correction";
import type { Forgotten } from "./forgotten";
import type { Handover } from "./handover";
import type { LedgerEntry } from "./ledger";
import type { LookedUp, Lookup } from "./lookup";
import type { Managed, Migrated } from "./other-states";
import type { Resource } from "./resource";
import type { Catalog } from "./schema";
import type { SecretRecord } from "./secret-record";
import type { Selection, Settings } from "./selection";
import type { MapValue } from "./value";

/** A resource with its place in the code. Once given, that changes only if the user asks for another name. */
export interface Placed extends Resource {
  readonly stack: string;
  /** The module's path in the stack's folder. */
  readonly file: string;
  /** Its Terraform name, without the type. */
  readonly address: string;
  readonly variable: string;
  /** The addresses that it had before it was renamed, oldest first. */
  readonly movedFrom?: readonly string[];
  /** The code gives the prefix from which Terraform made up its name. */
  readonly isNamedByPrefix?: true;
  /** The file that holds its import block. Absent once the user has deleted that file after applying. */
  readonly importFile?: string;
  /** When this config was read from AWS, as an ISO time. An older snapshot may neither change nor prune it. */
  readonly knownAt?: string;
  /** The dotted paths whose value in this config is not in the code yet, because it conflicts with an edit. */
  readonly unwritten?: readonly string[];
  /** It needs the provider that adds no default tags. This is worked out each time that code is written. */
  readonly shunsDefaultTags?: true;
}

/** One file of resources: a function that takes some variables and returns others. */
export interface Module {
  readonly file: string;
  /** The topic, and the VPC if the topic has a file for each. */
  readonly group: string;
  readonly functionName: string;
  readonly needs: readonly string[];
  readonly gives: readonly string[];
}

/** Where release 0.1.0 put new modules once stack.ts was edited. Its main.ts loads them, and nothing passes in or out. */
export const addedFolder = "added/";

/** An address that was pruned. It is never used again, and Terraform is told to forget it rather than destroy it. */
export interface Retired {
  readonly type: string;
  readonly address: string;
  readonly importFile?: string;
}

export interface Stack {
  readonly name: string;
  readonly account: string;
  /** The provider's region, or `global`. An environment's stack holds global resources too, whatever its region. */
  readonly region: string;
  /** The tag value that its resources share, or `shared`. Absent where stacks go by account and region. */
  readonly environment?: string;
  /** Each module refers only to those before it. */
  readonly modules: readonly Module[];
  readonly retired: readonly Retired[];
  /** The keys of the tags that its provider adds to every resource. */
  readonly defaultTags?: readonly string[];
}

export const accountSchema = z.object({
  id: z.string().regex(/^\d{12}$/),
  partition: z.string(),
  profile: z.string().optional(),
  roleArn: z.string().optional(),
});

export type Account = z.infer<typeof accountSchema>;

/** A change that was not written, because it conflicts with an edit. It is reported until it is settled. */
export interface HeldBack {
  readonly path: string;
  readonly changes: readonly string[];
}

/** All that is needed to write a project's files again. The manifest stores it. */
export interface Project {
  /** That of the provider version that the project was written for. */
  readonly catalog: Catalog;
  readonly settings: Settings;
  readonly selections: readonly Selection[];
  readonly accounts: readonly Account[];
  readonly stacks: readonly Stack[];
  readonly resources: readonly Placed[];
  readonly ledger: readonly LedgerEntry[];
  /** Keys of resources that are still in the code and no longer in AWS. */
  readonly gone: readonly string[];
  readonly heldBack: readonly HeldBack[];
  /** In the order in which they apply. */
  readonly corrections: readonly Correction[];
  /** What the states given to `--exclude-state` manage, so that later runs skip it without those files. */
  readonly managed?: readonly Managed[];
  /** The map from a terraformer tree's addresses. */
  readonly migrated?: readonly Migrated[];
  /** The objects that stacks find through data sources. */
  readonly lookups?: readonly LookedUp[];
  readonly handovers?: readonly Handover[];
  /** What `forget` took out, which no import takes in again. */
  readonly forgotten?: readonly Forgotten[];
  readonly secrets?: SecretRecord;
  /** Its main.ts finds the stacks and their `added/` folders by name, as in every project of release 0.1.0. */
  readonly discoversFiles?: true;
  /** Set if the project is a folder of a hand-written app. Each of its stacks is then a construct for the app's own. */
  readonly app?: App;
}

export const emptyProject: Omit<Project, "catalog"> = {
  settings: {},
  selections: [],
  accounts: [],
  stacks: [],
  resources: [],
  ledger: [],
  gone: [],
  heldBack: [],
  corrections: [],
};

export function stackPath(stack: string, file: string): string {
  return `stacks/${stack}/${file}`;
}

/** The stack whose code or texts a path is among. */
export function stackOfPath(path: string): string | undefined {
  return /^(?:stacks|files)\/([^/]+)\//.exec(path)?.[1];
}

export function isImportFile(path: string): boolean {
  return /^stacks\/[^/]+\/imports(-\d+)?\.ts$/.test(path);
}

export const stackFile = "stack.ts";
export const secretsFile = "secrets.json";

export function isReport(path: string): boolean {
  return path === "REPORT.md" || path.startsWith("report/");
}

export function fullAddress({ type, address }: { readonly type: string; readonly address: string }): string {
  return `${type}.${address}`;
}

/** Every full address that a resource has had, oldest first. */
export function addressesOf({ type, address, movedFrom = [] }: Placed): string[] {
  return [...movedFrom, address].map((one) => fullAddress({ type, address: one }));
}

/** Identifies a resource from one run to the next, even if it gets another revision or another name. */
export function placeOf({ stack, type, address, movedFrom }: Placed): string {
  return `${stack} ${type}.${movedFrom?.[0] ?? address}`;
}

/** How a file on disk compares with what was last written there. `foreign` was never ours. */
export type FileState = "absent" | "foreign" | "pristine" | "edited" | "deleted";

/** Whether the user edited or created the file. */
export function isUsers(state: FileState): boolean {
  return state === "edited" || state === "foreign";
}

export type FileStates = (path: string) => FileState;

/** A module that is ready to be written. */
export interface LinkedModule extends Module {
  /** With references in place of ids, each after what it refers to. */
  readonly resources: readonly Placed[];
  /** The data sources that it declares. */
  readonly lookups: readonly Lookup[];
  /** The variables that these resources refer to. */
  readonly uses: ReadonlySet<string>;
}

/** The tags that a stack's provider adds to every resource. */
export interface DefaultTags {
  readonly tags: MapValue;
  /** Whether the stack also needs a provider that adds none, to manage or to forget a resource that lacks them. */
  readonly hasUntagged: boolean;
}

export interface LinkedStack extends Stack {
  readonly modules: readonly LinkedModule[];
  readonly defaults: DefaultTags;
}

/** A VPC's main parts, for its diagram. */
export interface Topology {
  readonly vpc: Placed;
  readonly parts: readonly Placed[];
  readonly edges: readonly { readonly from: Placed; readonly to: Placed }[];
}

/** What a project's selections do and do not look for. */
export interface Coverage {
  readonly lookedFor: number;
  /** The types that could be listed, and that no selection asks for. */
  readonly unselected: readonly { readonly type: string; readonly service: string }[];
  /** From each type that is looked for only in part to what is left. */
  readonly misses: Readonly<Record<string, string>>;
  /** From each importable type that is never listed to the reason. */
  readonly unlisted: Readonly<Record<string, string>>;
}
