import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { caBundlePath } from "../files/ca-bundle";
import { proxyVariables } from "../model/proxy-variables";
import { withScratch } from "./scratch";

type Env = Readonly<Record<string, string | undefined>>;

/** Lends the variables with which Terraform reaches AWS by the same way as this process does. */
export async function withNetworkEnv<Result>(
  profile: string | undefined,
  work: (env: Env) => Promise<Result>,
): Promise<Result> {
  // Terraform prefers the upper-case variables, and the AWS CLI the lower-case ones.
  const proxies = proxyVariables(process.env);
  const bundle = await caBundlePath(profile);
  if (!bundle || !existsSync(bundle)) return work(proxies);
  const text = readFileSync(bundle, "utf8");
  // Terraform runs in another folder, where a relative path leads nowhere.
  if (!text.startsWith("\uFEFF"))
    return work(isAbsolute(bundle) ? proxies : { ...proxies, AWS_CA_BUNDLE: resolve(bundle) });
  // Terraform would lose the first certificate of a file that starts with a byte order mark.
  return withScratch((folder) => {
    const copy = join(folder, "ca-bundle.pem");
    writeFileSync(copy, text.slice(1));
    return work({ ...proxies, AWS_CA_BUNDLE: copy });
  });
}
