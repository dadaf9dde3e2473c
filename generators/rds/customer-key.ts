import { KMSClient, paginateListAliases } from "@aws-sdk/client-kms";
import { listAll, optional, shared, type Aws } from "../kit";

const keyIdsByRegion = shared(async () => new Map<string, Promise<Set<string | undefined>>>());

/**
 * The ARN of a key that the user chose, or `undefined` for the key that AWS manages for the service.
 * It reads aliases, because a key's own policy may deny DescribeKey.
 */
export async function customerKey(aws: Aws, keyArn: string | undefined): Promise<string | undefined> {
  const [, region, keyId] = /^arn:[^:]+:kms:([^:]+):\d+:key\/(.+)$/.exec(keyArn ?? "") ?? [];
  if (!region) return keyArn;
  const known = await keyIdsByRegion(aws);
  const managed = known.get(region) ?? managedKeyIds(aws, region);
  known.set(region, managed);
  return (await managed).has(keyId) ? undefined : keyArn;
}

async function managedKeyIds(aws: Aws, region: string): Promise<Set<string | undefined>> {
  const kms = aws.client(KMSClient, region);
  const aliases = await listAll(kms, paginateListAliases, { Limit: 100 }, (page) => page.Aliases);
  return new Set(aliases.filter(({ AliasName }) => AliasName?.startsWith("alias/aws/")).map((a) => a.TargetKeyId));
}

/** For a type that plans clean with the ARN of AWS's own key too, so that telling the two apart is only tidier. */
export async function keyToWrite(aws: Aws, keyArn: string | undefined): Promise<string | undefined> {
  const chosen = customerKey(aws, keyArn).then((arn) => ({ arn }));
  return ((await optional(aws, chosen, "a key that AWS manages is written as its ARN")) ?? { arn: keyArn }).arn;
}
