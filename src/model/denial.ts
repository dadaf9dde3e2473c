/** The kinds of policy that AWS names in a denial, and what can be done about each. */
const remedies: Readonly<Record<string, string>> = {
  "service control policy": "no grant in this account can overrule it, so ask the organization's administrator",
  "resource control policy": "no grant in this account can overrule it, so ask the organization's administrator",
  "VPC endpoint policy": "change the endpoint's policy, or run from another network",
  "permissions boundary": "change the boundary, or use other credentials",
  "session policy": "sign in without it",
  "resource-based policy": "change the object's own policy, or use credentials that it admits",
  "identity-based policy": "change that policy, or use other credentials",
};

const kinds = Object.keys(remedies).join("|");
const barrier = new RegExp(`explicit deny in an? (${kinds})(?:: (arn:[\\w:/+=@-]+))?|no (${kinds}) allows`);

/** The kind of policy that AWS's message blames, if it names one. */
export function denyingPolicy(message: string): string | undefined {
  const [, forbidding, , silent] = barrier.exec(message) ?? [];
  return forbidding ?? silent;
}

/**
 * Puts AWS's reason for a denial in words that are the same on every run. Its own text holds the session's name.
 * `need` says who lacks the action, such as "the credentials need".
 */
export function whyDenied(need: string, action: string, message: string): string {
  const [, forbidding, arn, silent] = barrier.exec(message) ?? [];
  const policy = forbidding ?? silent;
  if (!policy) {
    if (message.includes("explicit deny")) return `denied: a policy forbids ${action}, and AWS does not say which`;
    return `denied: ${need} ${action}${remarkIn(message)}`;
  }
  // AWS may check another action inside the call, as it checks kms:Decrypt.
  const checked = /to perform:? ([\w-]+:\w+)/.exec(message)?.[1] ?? action;
  const what = checked.toLowerCase() === action.toLowerCase() ? action : `${checked} (for ${action})`;
  if (silent === "identity-based policy") return `denied: ${need} ${what}`;
  const cause = forbidding ? `${policy.startsWith("i") ? "an" : "a"} ${policy} forbids` : `no ${policy} allows`;
  return `denied: ${cause} ${what}${arn ? ` (${arn})` : ""}; ${remedies[policy]}`;
}

/** A service's own reason, where it gives one that is not about IAM. */
function remarkIn(message: string): string {
  const isStock = /not authorized to perform|StatusCode:|^(Access Denied|\w*)\.?$/i.test(message);
  const lasting = message.slice(0, 300).replace(/\barn:\S+|\b[\da-f]{8}-[\da-f-]{27}\b/g, "…");
  return isStock ? "" : `; AWS said: ${lasting}`;
}
