import { sortedBy } from "../../model/collections";
import { secretsFile } from "../../model/project";
import type { Write } from "../folder/transaction";

/** The paths that can hold secrets. Synthesis copies them into cdktf.out/, and every write is staged in .reimport/. */
export const secretPlaces = [secretsFile, "cdktf.out/", ".reimport/"];

export function secretsWrite(entries: ReadonlyMap<string, string>): Write {
  const text = `${JSON.stringify(Object.fromEntries(sortedBy(entries, ([name]) => name)), null, 2)}\n`;
  return { path: secretsFile, text, isPrivate: true };
}
