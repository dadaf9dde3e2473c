import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type Rig, rigFolder } from "./provision";

export interface Route {
  action: string;
  method: string;
  uri: string;
  /** Query parameters and headers that every such request has. */
  requires: string[];
}

export interface Api {
  name: string;
  protocol: string;
  version: string;
  target: string | null;
  routes: Route[];
}

export type ApisBySigningName = Record<string, Api[]>;

/** Digests the service models that come with moto, once for each installation. */
export function loadApis(rig: Rig): ApisBySigningName {
  const cache = join(rigFolder, "apis.json");
  if (!existsSync(cache)) {
    const script = join(__dirname, "list_apis.py");
    writeFileAtomic.sync(cache, execFileSync(join(rig.bin, "python"), [script], { maxBuffer: Infinity }));
  }
  return JSON.parse(readFileSync(cache, "utf8"));
}
