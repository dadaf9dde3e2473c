import { sortedBy } from "../../model/collections";
import { secretsFile } from "../../model/project";
import type { Write } from "../folder/transaction";

/** Synthesis copies the secrets into the second, and each write passes through the third. */
export const secretPlaces = [secretsFile, "cdktf.out/", ".reimport/"];

export function secretsWrite(entries: ReadonlyMap<string, string>): Write {
  const text = `${JSON.stringify(Object.fromEntries(sortedBy(entries, ([name]) => name)), null, 2)}\n`;
  return { path: secretsFile, text, isPrivate: true };
}
