import { meansMissing } from "../../generators/kit/aws";
import { denyingPolicy, whyDenied } from "../model/denial";
import { messageOf, systemCode } from "../model/errors";
import type { Verdict } from "../model/resource";
import { routeFaults } from "./route-error";

export interface Call {
  /** The SDK's service id. */
  readonly service: string;
  readonly region: string;
  readonly operation: string;
  readonly input: object;
}

export interface Failure {
  readonly name: string;
  readonly message: string;
}

export type Reply = { readonly output: object } | { readonly error: Failure };

/** Answers a call: live by using `send`, or from a snapshot. */
export type Transport = (call: Call, send: () => Promise<object>) => Promise<Reply>;

export function callKey({ service, region, operation, input }: Call): string {
  return `${service} ${region} ${operation} ${JSON.stringify(input)}`;
}

export function failureOf(error: unknown): Failure {
  const name = error instanceof Error ? error.name : "Error";
  const code = systemCode(error);
  // The SDK calls a reset or refused connection a timeout too.
  const isVague = name === "Error" || name === "TimeoutError";
  return { name: isVague && typeof code === "string" ? code : name, message: messageOf(error) };
}

export function isExpiry({ name }: Failure): boolean {
  return /ExpiredToken|RequestExpired|TokenRefreshRequired|CredentialsProviderError|TokenProviderError/.test(name);
}

/** The host's name does not resolve, or the proxy that resolves it found nothing there. */
export function foundNoHost({ name }: Failure): boolean {
  return name === "ENOTFOUND" || name === "ProxyFoundNoHost";
}

/** A call that AWS refused or never answered. It keeps AWS's error name, which generators test. */
export class CallError extends Error {
  constructor(
    readonly action: string,
    { name, message }: Failure,
    readonly call?: Pick<Call, "service" | "region">,
  ) {
    super(message);
    this.name = name;
  }

  get denied(): boolean {
    return /AccessDenied|Unauthorized|AuthorizationError|Forbidden|NotAuthorized/.test(this.name) || !!this.policy;
  }

  /** The kind of policy that denied the call, if AWS names it. */
  get policy(): string | undefined {
    return denyingPolicy(this.message);
  }

  /** The object that the call named does not exist. */
  get missing(): boolean {
    return meansMissing(this);
  }

  /** The cause, for the report. */
  get explanation(): string {
    if (this.denied) return whyDenied("the credentials need", this.action, this.message);
    if (this.name === notRecorded.name) return `${this.action} was not recorded: ${this.message}`;
    if (isExpiry(this)) return `the credentials expired before ${this.action}; renew them and run again`;
    if (this.name === "ENOTFOUND")
      return `${this.action} has no endpoint in this region, or DNS is failing: ${this.message}`;
    if (this.name === "TimeoutError")
      return `${this.action} got no answer; check the network or raise --request-timeout`;
    if (routeFaults.some((name) => name === this.name)) return `${this.action} did not reach AWS: ${this.message}`;
    return `${this.action} failed: ${this.name}: ${this.message}`;
  }
}

export function explain(error: unknown): string {
  return error instanceof CallError ? error.explanation : messageOf(error);
}

/** The answer to a call that is not sent, because it would go to another partition. */
export const notInPartition: Failure = { name: "NotInPartition", message: "this partition does not have the service" };

/** What a snapshot answers for a call that it lacks. */
export const notRecorded: Failure = { name: "NotRecorded", message: "the snapshot does not hold this call" };

/** Why an object or a listing that met this error is not imported. */
export function verdictOf(error: unknown): Verdict {
  const reason = explain(error);
  if (!(error instanceof CallError)) return { kind: "failed", reason };
  if (error.name === notRecorded.name) return { kind: "not-recorded", reason };
  const isUnreachable = ["ENOTFOUND", "EAI_AGAIN", "TimeoutError", ...routeFaults].includes(error.name);
  const code = error.denied ? "denied" : isExpiry(error) ? "expired" : isUnreachable ? "unreachable" : undefined;
  return { kind: "failed", reason, code };
}
