import type { ErrorMatch } from "../kit";

/** What QuickSight answers to an account that has not signed up, or whose edition lacks the feature. */
export const notSignedUp: readonly ErrorMatch[] = [
  "UnsupportedUserEditionException",
  { name: "ResourceNotFoundException", message: /(directory|account) information for account|not signed up/i },
];
