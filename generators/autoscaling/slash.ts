import { unsupported, type Verdict } from "../kit";

/** Slashes separate the parts of these import ids, so the provider misreads a name that holds one. */
export function slashIn(...names: (string | undefined)[]): Verdict | undefined {
  const name = names.find((part) => part?.includes("/"));
  return name === undefined ? undefined : unsupported(`the provider cannot import it, because "${name}" holds a slash`);
}
