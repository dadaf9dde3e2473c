/** An argument for which the config does not hold AWS's value, and why. `path` is such as `rule[0].action`. */
export type Omission = { readonly path: string } & (
  | { readonly code: "unread" | "hashed" | "rejected" }
  /** `ignoredAs` is the path that was put in `ignore_changes` because of it. */
  | { readonly code: "inexpressible"; readonly reason: string; readonly ignoredAs?: string }
  /** The code has another spelling, which means the same to AWS. */
  | { readonly code: "respelt"; readonly reason: string }
);

function describeOmission(omission: Omission): string {
  switch (omission.code) {
    case "unread":
      return `${omission.path} is a stand-in, since AWS does not return it. Set it before recreating.`;
    case "hashed":
      return `${omission.path} is not in the code, since the provider keeps only a hash of it.`;
    case "rejected":
      return `${omission.path} is not in the code, since the provider rejects it.`;
    case "inexpressible":
      return `${omission.path} is left out: ${omission.reason}.`;
    case "respelt":
      return `${omission.path} is spelt otherwise than in AWS, and means the same: ${omission.reason}.`;
  }
}

/** The report's notes on a resource: first those from reading it, then those from shaping it. */
export function notesOf(resource: { notes?: readonly string[]; omissions?: readonly Omission[] }): string[] {
  const { notes = [], omissions = [] } = resource;
  const described = (...codes: Omission["code"][]): string[] =>
    omissions.filter(({ code }) => codes.includes(code)).map(describeOmission);
  return [...described("unread", "hashed"), ...notes, ...described("inexpressible", "respelt", "rejected")];
}

/** The top-level argument that a path lies in. */
export function argumentOf(path: string): string {
  return path.replace(/[.[].*/s, "");
}

/** A path such as `rule[2].name` or `rule.2.name` as the catalog knows it: `rule.name`. */
export function withoutIndexes(path: string): string {
  return path.replace(/\[\d+\]|\.\d+(?=\.|$)/g, "");
}
