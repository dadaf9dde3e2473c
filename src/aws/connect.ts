import { GetCallerIdentityCommand, STSClient } from "@aws-sdk/client-sts";
import type { AwsCredentialIdentityProvider } from "@smithy/types";
import { closest } from "fastest-levenshtein";
import { knownRegions, needsOptIn } from "../../generators/regions";
import { messageOf, ReimportError, UsageError } from "../model/errors";
import type { Backlog, Listener } from "../model/events";
import type { Account } from "../model/project";
import type { Selection } from "../model/selection";
import type { Reading } from "../model/state";
import { explain, failureOf } from "./call";
import { httpHandler, type HttpHandler } from "./http-handler";
import { liveTransport } from "./live-transport";
import { retryStrategy } from "./retries";
import { Session } from "./session";

/** How to reach AWS. These belong to one run and are never stored. */
export interface NetworkOptions {
  readonly endpointUrl?: string;
  /** Seconds to wait for an answer before a request is retried. */
  readonly requestTimeout?: number;
  /** Multiplies the call rates, which at 1 stay under AWS's default quotas. `Infinity` lifts them. */
  readonly pace?: number;
  /** The Terraform binary to run for provider-read types. */
  readonly terraform?: string;
  readonly onEvent?: Listener;
}

export interface Access {
  readonly profile?: string;
  readonly roleArn?: string;
}

/** An account that is ready to be read, live or from a snapshot. */
export interface Connection {
  readonly account: Account;
  readonly session: Session;
  readonly regions: readonly string[];
  /** Regions that were asked for and cannot be read, each with the reason. */
  readonly unreachable: Readonly<Record<string, string>>;
  /** When the reading of AWS began, as an ISO time. A snapshot of format 1 does not say. */
  readonly readAt?: string;
  /** How the provider can reach the account. A snapshot has none. */
  readonly network?: NetworkOptions;
  readonly backlog?: () => Backlog;
  /** The snapshot was recorded by a scan that resumed an earlier one. */
  readonly isResumed?: true;
  /** What was selected when the snapshot was recorded. */
  readonly recorded?: Selection;
  /** What the provider read, by each object's key. A scan fills it, and its snapshot serves it. */
  readonly readings?: Map<string, Reading>;
}

export const allRegions = "all";

/** Resolves credentials through the SDK's standard chain, and proves them in each region. */
export async function connect(access: Access, asked: readonly string[], network: NetworkOptions): Promise<Connection> {
  const readAt = new Date().toISOString();
  const named = asked.filter((region) => region !== allRegions);
  const known = named.filter(isKnown);
  const home = known[0] ?? (await defaultRegion(access.profile, asked.length > 0));
  const handler = await httpHandler(access.profile, network.requestTimeout);
  const config = clientConfig(access, network, handler);
  const transport = liveTransport(network.pace, network.onEvent);
  // A role cannot be assumed in a region that is not enabled, and any region's own STS gives tokens that all accept.
  const signInRegion = known.find((region) => !needsOptIn(region)) ?? (needsOptIn(home) ? "us-east-1" : home);
  const session = new Session(transport, { ...config, credentials: await credentials(access, signInRegion, config) });

  const requested = asked.includes(allRegions)
    ? [...(await enabledRegions(session, home, handler)), ...named.filter((region) => !isKnown(region))]
    : [...new Set(named.length > 0 ? named : [home])];
  const wanted = requested.filter(isKnown);
  const probes = await Promise.allSettled(
    (wanted.length > 0 ? wanted : [home]).map((region) =>
      session.client(STSClient, region).send(new GetCallerIdentityCommand({})),
    ),
  );
  const identity = probes.find((probe) => probe.status === "fulfilled")?.value;
  const errors = probes.map((probe): unknown => (probe.status === "rejected" ? probe.reason : undefined));
  if (!identity?.Account) throw routeFailure(handler) ?? signInFailure(errors[0], wanted[0] ?? home);

  const unreachable = wanted.flatMap((region, n) =>
    errors[n]
      ? [
          [
            region,
            `the region is not enabled or cannot be reached: ${explain(errors[n])}${optInHint(errors[n], region)}`,
          ],
        ]
      : [],
  );
  const unknown = requested.filter((region) => !isKnown(region)).map((region) => [region, whyUnknown(region)]);
  return {
    account: { id: identity.Account, partition: identity.Arn?.split(":")[1] ?? "aws", ...access },
    session,
    regions: wanted.filter((_, n) => !errors[n]),
    unreachable: Object.fromEntries([...unreachable, ...unknown]),
    readAt,
    network,
    backlog: transport.backlog,
  };
}

function isKnown(region: string): boolean {
  return knownRegions.includes(region);
}

function whyUnknown(region: string): string {
  const nearest = closest(region, knownRegions);
  return `the provider does not know the region, so nothing in it was read. If it is misspelt, did you mean "${nearest}"?`;
}

function clientConfig({ profile }: Access, { endpointUrl }: NetworkOptions, requestHandler: HttpHandler): object {
  return {
    profile,
    ...(endpointUrl && { endpoint: endpointUrl }),
    retryStrategy: retryStrategy(Number(process.env.AWS_MAX_ATTEMPTS) || undefined),
    // Given only options, Kinesis would speak HTTP/2, which ignores these timeouts and which not every endpoint offers.
    requestHandler,
    // The clients with which the SDK asks IAM Identity Center for credentials take their settings from here.
    clientConfig: { requestHandler },
    cacheMiddleware: true,
    // A custom endpoint has no host name for each bucket.
    forcePathStyle: Boolean(endpointUrl ?? process.env.AWS_ENDPOINT_URL),
    // Otherwise SQS dials the host in a queue's URL instead of the configured endpoint.
    useQueueUrlAsEndpoint: false,
  };
}

async function defaultRegion(profile: string | undefined, anyWillDo: boolean): Promise<string> {
  try {
    return await new STSClient({ profile }).config.region();
  } catch {
    if (anyWillDo) return "us-east-1";
    throw new UsageError("No region is set. Pass --regions, set AWS_REGION, or give the profile a region.");
  }
}

/** One provider for all of an account's clients, so that a role is assumed or SSO is asked only once. */
async function credentials(
  { roleArn }: Access,
  region: string,
  config: object,
): Promise<AwsCredentialIdentityProvider> {
  const own = new STSClient({ ...config, region }).config.credentials;
  if (!roleArn) return own;
  const { fromTemporaryCredentials } = await import("@aws-sdk/credential-providers");
  const assumed = fromTemporaryCredentials({
    masterCredentials: own,
    clientConfig: { ...config, region },
    params: { RoleArn: roleArn, RoleSessionName: "cdktf-reimport" },
  });
  return new STSClient({ region, credentials: assumed }).config.credentials;
}

async function enabledRegions(session: Session, home: string, handler: HttpHandler): Promise<string[]> {
  const { describeRegions } = await import("./describe-regions");
  try {
    return (await describeRegions(session, home)).sort();
  } catch (error) {
    throw (
      routeFailure(handler) ??
      new ReimportError(
        "aws-unreadable",
        `Cannot list the account's regions: ${explain(error)}. Name them with --regions instead.`,
      )
    );
  }
}

function routeFailure({ routeError }: HttpHandler): ReimportError | undefined {
  return routeError && new ReimportError("sign-in-failed", `Cannot reach AWS: ${routeError.message}.`);
}

function optInHint(error: unknown, region: string): string {
  if (!needsOptIn(region) || failureOf(error).name !== "InvalidClientTokenId") return "";
  return (
    ` (${region} is an opt-in region: the account must enable it, and by default it refuses session tokens ` +
    "from STS's global endpoint, so get them from a regional one)"
  );
}

function signInFailure(error: unknown, region: string): ReimportError {
  return new ReimportError(
    "sign-in-failed",
    `Cannot sign in to AWS: ${messageOf(error)}${optInHint(error, region)}\nCheck your credentials and endpoint: pass --profile, run "aws sso login", ` +
      "or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
  );
}
