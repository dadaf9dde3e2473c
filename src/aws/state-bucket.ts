import { GetObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { maxStateMegabytes } from "../model/state";
import { CallError, failureOf } from "./call";
import type { NetworkOptions } from "./connect";
import { httpHandler } from "./http-handler";

/**
 * The text of a project's own state, or `undefined` if there is none yet. This is the only object that the tool reads
 * from a bucket, so it bypasses the session, which refuses such reads and would record the reply in a snapshot.
 */
export async function stateInBucket(
  { bucket, key, region }: { readonly bucket: string; readonly key: string; readonly region: string },
  [profile, ...others]: readonly string[],
  { endpointUrl, requestTimeout }: NetworkOptions,
): Promise<string | undefined> {
  const requestHandler = await httpHandler(profile, requestTimeout);
  const config = {
    region,
    profile,
    endpoint: endpointUrl,
    forcePathStyle: Boolean(endpointUrl ?? process.env.AWS_ENDPOINT_URL),
    followRegionRedirects: true,
    requestHandler,
    clientConfig: { requestHandler },
  };
  const client = new S3Client(config);
  try {
    const { Body, ContentLength = 0 } = await client.send(new GetObjectCommand({ Bucket: bucket, Key: key }));
    if (ContentLength > maxStateMegabytes * 2 ** 20) throw new Error(`it is over ${maxStateMegabytes} MB`);
    return await Body?.transformToString();
  } catch (error) {
    const failure = failureOf(error);
    if (["NoSuchKey", "NoSuchBucket"].includes(failure.name)) return undefined;
    if (others.length > 0) return await stateInBucket({ bucket, key, region }, others, { endpointUrl, requestTimeout });
    const cause = new CallError("s3:GetObject", failure);
    const isForbidden = cause.policy !== undefined && cause.policy !== "identity-based policy";
    const reason = isForbidden
      ? `It was ${cause.explanation}.`
      : cause.denied
        ? "The credentials need s3:GetObject on it, and s3:ListBucket on its bucket."
        : requestHandler.routeError
          ? `${requestHandler.routeError.message}.`
          : `${failure.message}. Check the credentials and the network.`;
    throw new Error(reason, { cause: error });
  } finally {
    client.destroy();
  }
}
