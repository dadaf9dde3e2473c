import { S3Client } from "@aws-sdk/client-s3";
import { unlessAbsent, waive, type Aws } from "../kit";

export const ownBucket = waive("the stack's provider already checks the account");

/** Lists one setting of a bucket. `fetch` gives nothing if it is at its default; `absent` is S3's error for "not set". */
export async function setting<Setting extends object>(
  aws: Aws,
  { name }: { readonly name: string },
  fetch: (s3: S3Client, input: { Bucket: string }) => Promise<Setting | undefined>,
  ...absent: string[]
): Promise<(Setting & { bucket: string })[]> {
  const found = await unlessAbsent(fetch(aws.client(S3Client), { Bucket: name }), ...absent);
  return found ? [{ ...found, bucket: name }] : [];
}
