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

export const allKeys = shared(async (aws) => {
  const keys = await listAll(aws.client(KMSClient), paginateListKeys, { Limit: 1000 }, (page) => page.Keys);
  // A key whose policy refuses the call counts as no replica, and then fails alone when its owner is looked up.
  const multiRegion = await Promise.allSettled(
    keys.filter(({ KeyId }) => KeyId?.startsWith("mrk-")).map(({ KeyId }) => describeKey(KeyId, aws)),
  );
  const replicas = new Set<string | undefined>(
    multiRegion
      .filter((result) => result.status === "fulfilled")
      .filter(({ value }) => value.MultiRegionConfiguration?.MultiRegionKeyType === "REPLICA")
      .map(({ value }) => value.KeyId),
  );
  return keys.map((key) => ({ ...key, isReplica: replicas.has(key.KeyId) }));
});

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
    aliasesByKey(aws),
  ]);
  return {
    ...metadata,
    alias: aliases
      .get(KeyId)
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
