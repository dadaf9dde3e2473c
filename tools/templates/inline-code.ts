import { Lambda } from "@aws-sdk/client-lambda";
import { strFromU8, unzipSync } from "fflate";
import type { Account } from "../../__tests__/rig";

/** CloudFormation puts a function's `ZipFile` in a file named index. The emulator adds a module of its own, so hashes differ. */
export async function codeDifferences(account: Account, FunctionName: string, inline: string): Promise<string[]> {
  const { Code, Configuration } = await account.client(Lambda).getFunction({ FunctionName });
  const archive = await fetch(Code?.Location ?? "");
  const file = Configuration?.Runtime?.startsWith("python") ? "index.py" : "index.js";
  const code = unzipSync(new Uint8Array(await archive.arrayBuffer()))[file];
  return code && strFromU8(code).trimEnd() === inline.trimEnd() ? [] : [`${file} does not hold the template's ZipFile`];
}
