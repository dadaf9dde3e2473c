import { struckLaterPage } from "../aws";
import { deniedByPolicy, lacksOperation } from "../not-offered";
import type { ErrorMatch } from "./row";

const names = new Set([
  "AWSOrganizationsNotInUseException",
  "OptInRequired",
  "OptInRequiredException",
  "SubscriptionRequiredException",
  "UninitializedAccountException",
]);

const messages = [
  /not subscribed|needs a subscription/i,
  /\b(is|are)( not|n['’]t) enabled\b|has not been enabled|not opted in/i,
  /not (a member of|part of|in) an organization/i,
  /(not|only) (by |from )?the (organization's )?(management|master) account/i,
  /(no longer|not) (available|open) (to|for) new customers|no longer accepting new customers/i,
];

/** How services refuse a call that only an organization's management account or administrator may make. */
export const notTheAdministrator: readonly ErrorMatch[] = [
  "AccessDeniedException",
  "BadRequestException",
  "InvalidAccessException",
  "ValidationException",
].map((name) => ({
  name,
  message: /admin|\b(management|master|member|linked|payer|invoking) account|organization|central configuration/i,
}));

/** The error says that the account or the region does not have the feature, and so has none of its objects. */
export function meansNoneHere(error: unknown, own: readonly ErrorMatch[] = []): boolean {
  if (!(error instanceof Error)) return false;
  const { name, message } = error;
  if (deniedByPolicy.test(message)) return false;
  return (
    lacksOperation(error) ||
    names.has(name) ||
    messages.some((pattern) => pattern.test(message)) ||
    own.some((one) => (typeof one === "string" ? one === name : one.name === name && one.message.test(message)))
  );
}

/** A listing that calls an SDK client finds nothing where a row would find nothing. */
export async function unlessNoneHere<Items>(
  list: () => Promise<Items>,
  own?: readonly ErrorMatch[],
): Promise<Items | undefined> {
  try {
    return await list();
  } catch (error) {
    // After a first page, the same error would hide the objects on the others.
    if (struckLaterPage(error) || !meansNoneHere(error, own)) throw error;
    return undefined;
  }
}
