/** Matches a real IAM denial. Some services use a denial's error name for "not enabled", so we test the message. */
export const deniedByPolicy = /not authorized to perform|explicit deny|no [\w -]{1,40} (policy|boundary) allows/i;

const names = new Set([
  "InvalidAction",
  "InvalidActionException",
  "NoLongerSupportedException",
  "NotImplemented",
  "UnknownOperationException",
  "UnsupportedCommandException",
  "UnsupportedOperation",
]);

/** Most come from the errors that the provider's own tests pass over, in its internal/sweep/awsv2/skip.go. */
const messages = [
  /(not|n['’]t) (supported|available) (in (this|the)\b.{0,40}\b|for )region/i,
  /\bAPI is not available in\b|operation is currently unavailable|operation is disabled in this region/i,
  /unable to determine service\/operation name|^unknown operation\b/i,
  /access denied to API version|not permitted in this API version|not available for the current AWS account/i,
];

/** The error says that the region, or its whole partition, does not have the operation. */
export function lacksOperation({ name, message }: Error): boolean {
  return !deniedByPolicy.test(message) && (names.has(name) || messages.some((pattern) => pattern.test(message)));
}

/** For a call about a setting that some regions lack, so that no object there can have it. */
export async function whereOffered<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Error && lacksOperation(error)) return undefined;
    throw error;
  }
}
