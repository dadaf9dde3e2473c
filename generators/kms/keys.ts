import {
  DescribeKeyCommand,
  GetKeyPolicyCommand,
  KMSClient,
  paginateListAliases,
  paginateListKeys,
  paginateListResourceTags,
  type KeyListEntry,
  type KeyMetadata,
} from "@aws-sdk/client-kms";
import { isDeepStrictEqual } from "node:util";
import {
  beingDeleted,
  groupBy,
  listAll,
  need,
  optional,
  ownedBy,
  shared,
  unsupported,
  type Aws,
  type Identity,
  type Verdict,
} from "../kit";

/** What keys, replica keys and aliases have in common. */

interface Key extends KeyMetadata {
  readonly alias: string | undefined;
  /** Absent if it is the one that KMS gives a key made without a policy. */
  readonly policy: string | undefined;
  readonly tags: Record<string, string>;
}

export const keyPermissions = [
  "kms:ListKeys",
  "kms:DescribeKey",
  "kms:GetKeyPolicy",
  "kms:ListResourceTags",
  "kms:ListAliases",
];

export const allAliases = shared((aws) =>
  listAll(aws.client(KMSClient), paginateListAliases, { Limit: 100 }, (page) => page.Aliases),
);

const aliasesByKey = shared(async (aws) => groupBy(await allAliases(aws), (alias) => alias.TargetKeyId));

const allKeys = shared((aws) => listAll(aws.client(KMSClient), paginateListKeys, { Limit: 1000 }, (page) => page.Keys));

/** A multi-region key that cannot be described may be either kind. It is listed as both, and fails as each. */
export async function keysOfKind(aws: Aws, kind: "replica" | "other"): Promise<KeyListEntry[]> {
  const keys = await allKeys(aws);
  const kinds = await Promise.allSettled(
    keys.map(async ({ KeyId }) => {
      const details = KeyId?.startsWith("mrk-") ? await describeKey(KeyId, aws) : undefined;
      return details?.MultiRegionConfiguration?.MultiRegionKeyType === "REPLICA" ? "replica" : "other";
    }),
  );
  return keys.filter((_, n) => kinds[n]?.status !== "fulfilled" || kinds[n].value === kind);
}

export async function describeKey(KeyId: string | undefined, aws: Aws): Promise<KeyMetadata> {
  const reply = await aws.client(KMSClient).send(new DescribeKeyCommand({ KeyId }));
  return need(reply.KeyMetadata, "KeyMetadata");
}

export function isPendingDeletion({ KeyState }: KeyMetadata): boolean {
  return KeyState === "PendingDeletion" || KeyState === "PendingReplicaDeletion";
}

export async function keyOwner({ KeyId }: KeyListEntry, aws: Aws): Promise<Verdict | undefined> {
  const key = await describeKey(KeyId, aws);
  if (key.KeyManager === "AWS") return ownedBy("AWS", "its KeyManager is AWS");
  if (isPendingDeletion(key)) return beingDeleted("it is pending deletion");
  return key.Origin === "EXTERNAL" ? unsupported("its key material was imported and cannot be read back") : undefined;
}

export async function readKey({ KeyId }: KeyListEntry, aws: Aws): Promise<Key> {
  const kms = aws.client(KMSClient);
  const [metadata, { Policy }, tags, aliases] = await Promise.all([
    describeKey(KeyId, aws),
    kms.send(new GetKeyPolicyCommand({ KeyId, PolicyName: "default" })),
    listAll(kms, paginateListResourceTags, { KeyId, Limit: 50 }, (page) => page.Tags),
    optional(aws, aliasesByKey(aws), "a key is not named after its alias"),
  ]);
  return {
    ...metadata,
    alias: aliases
      ?.get(KeyId)
      ?.map(({ AliasName }) => AliasName)
      .sort()[0],
    policy: Policy && isDeepStrictEqual(JSON.parse(Policy), defaultPolicy(aws)) ? undefined : Policy,
    tags: Object.fromEntries(tags.map(({ TagKey = "", TagValue = "" }) => [TagKey, TagValue])),
  };
}

export function identifyKey({ KeyId, Arn, Description, alias, tags }: Key): Identity {
  return { name: aliasLabel(alias) ?? tags.Name ?? (Description || undefined), exposes: { id: KeyId, arn: Arn } };
}

export function aliasLabel(aliasName: string | undefined): string | undefined {
  return aliasName?.replace(/^alias\//, "");
}

function defaultPolicy({ partition, account }: Aws): object {
  const Principal = { AWS: `arn:${partition}:iam::${account}:root` };
  return {
    Version: "2012-10-17",
    Id: "key-default-1",
    Statement: [{ Sid: "Enable IAM User Permissions", Effect: "Allow", Principal, Action: "kms:*", Resource: "*" }],
  };
}
