/** Synthesizes many projects in one process, which loads CDKTF and the bindings once. Prints the failures as JSON. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { messageOf } from "../../src/model/errors";

const projects: Record<string, Record<string, string>> = JSON.parse(readFileSync("values.json", "utf8"));
const work = process.cwd();
const failures: [id: string, message: string][] = [];
for (const [id, values] of Object.entries(projects)) {
  process.chdir(join(work, id));
  Object.assign(process.env, values);
  try {
    createRequire(__filename)(join(work, id, "main.ts"));
  } catch (error) {
    failures.push([id, messageOf(error)]);
  }
}
console.log(JSON.stringify(failures));
