import { appendFileSync } from "node:fs";
import { join } from "node:path";

/** Notes what a test has shown of some types. A type is proven once it has planned clean and its values were read. */
export function noteProof(what: "planned" | "inspected", types: string[]) {
  const folder = process.env.REIMPORT_TEST_TEMP;
  if (folder) appendFileSync(join(folder, what), types.map((type) => `${type}\n`).join(""));
}
