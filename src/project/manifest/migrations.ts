import * as z from "zod";
import type { Migration } from "../../files/input";
import { groupBy } from "../../model/collections";
import type { Omission } from "../../model/omission";
import { fullAddress, stackPath } from "../../model/project";

const text = z.string();
const version1 = z.object({
  settings: z.looseObject({}),
  ledger: z.array(z.looseObject({ status: text, owner: text.optional() })),
  heldBack: z.array(z.object({ path: text, changes: z.array(text) })),
  resources: z.array(
    z.looseObject({
      stack: text,
      file: text,
      type: text,
      address: text,
      account: text,
      region: text,
      importId: text,
      notes: z.array(text).optional(),
      ignore: z.record(text, text).optional(),
    }),
  ),
});

type Version1 = z.infer<typeof version1>;

/**
 * Version 1 stored AWS's value for an argument that it could not write to an edited file, and kept only a sentence
 * about it. Version 2 ties each such sentence to its resource, and marks the argument as still to be written.
 */
function trackUnwrittenArguments(stored: Version1): Pick<Version1, "heldBack" | "resources"> {
  const changes = groupBy(
    stored.heldBack.flatMap(({ path, changes }) => changes.map((change) => ({ path, change }))),
    ({ path, change }) => `${path} ${change.split(": ")[0]}`,
  );
  const heldBack: Version1["heldBack"] = [];
  const resources = stored.resources.map((resource) => {
    const path = stackPath(resource.stack, resource.file);
    const own = changes.get(`${path} ${fullAddress(resource)}`)?.map(({ change }) => change);
    if (!own) return resource;
    heldBack.push({ path, changes: own });
    return { ...resource, unwritten: [...new Set(own.flatMap((change) => /: (\w+)/.exec(change)?.[1] ?? []))] };
  });
  return { heldBack, resources };
}

// Version 1 recorded omissions only as these sentences, so do not update them when the report's wording changes.
const omissionNotes = [
  ["unread", /^(\S+) is a stand-in, since AWS does not return it\. Set it before recreating\.$/],
  ["hashed", /^(\S+) is not in the code, since the provider keeps only a hash of it\.$/],
  ["rejected", /^(\S+) is not in the code, since the provider rejects it\.$/],
  ["inexpressible", /^(\S+) is left out: (.*)\.$/s],
] as const;
const inexpressibleReason = "The provider cannot express the value that AWS holds.";

function omissionOf(note: string, ignore: Readonly<Record<string, string>> = {}): Omission | undefined {
  for (const [code, pattern] of omissionNotes) {
    const [, path, reason = ""] = pattern.exec(note) ?? [];
    if (!path) continue;
    if (code !== "inexpressible") return { code, path };
    const covers = (ignored: string): boolean => `${path}.`.startsWith(`${ignored}.`) || path.startsWith(`${ignored}[`);
    const ignoredAs = Object.keys(ignore).findLast(
      (ignored) => ignore[ignored] === inexpressibleReason && covers(ignored),
    );
    return { code, path, reason, ignoredAs };
  }
  return undefined;
}

function withOmissions(resource: Version1["resources"][number]): object {
  const omissions = resource.notes?.map((note) => omissionOf(note, resource.ignore)) ?? [];
  if (!omissions.some(Boolean)) return resource;
  return { ...resource, notes: resource.notes?.filter((_, n) => !omissions[n]), omissions: omissions.filter(Boolean) };
}

const codeByOwner = new Map([
  [undefined, "unselected"],
  ["AWS default", "default"],
  ["nobody", "deleted"],
]);

/** Version 1 had no ledger codes, so this infers one. The next import of the object gives it an exact one. */
function withCode(entry: Version1["ledger"][number]): object {
  return { ...entry, code: entry.status === "skipped" ? (codeByOwner.get(entry.owner) ?? "owned") : entry.status };
}

const toVersion2: Migration = (content) => {
  const { data } = version1.safeParse(content);
  // Pass an invalid manifest on unchanged, so that the current schema reports what is wrong with it.
  if (!data) return { ...content };
  const { heldBack, resources } = trackUnwrittenArguments(data);
  return {
    ...content,
    provider: "6.25.0",
    settings: { ...data.settings, style: "flat", references: "plain" },
    discoversFiles: true,
    heldBack,
    resources: resources.map(withOmissions),
    ledger: data.ledger.map(withCode),
  };
};

export const manifestMigrations: readonly Migration[] = [toVersion2];
