import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { globalHome } from "../../generators/regions";
import { groupBy } from "../model/collections";
import type { Listener } from "../model/events";
import type { Account } from "../model/project";
import { globalRegion, keyOf, type Identity, type ObjectId } from "../model/resource";
import type { Reading } from "../model/state";
import { readIsolated, type Import } from "./isolate";
import { plan, type Plan, type Terraform } from "./plan";
import { inFolder, installProvider, literal, requiring } from "./provider-folder";
import { withScratch } from "./scratch";

/** Has the provider read one account's objects. The readings are keyed as the objects are. */
export type ObjectReader = (
  account: Account,
  objects: readonly Identity[],
  onRead?: (key: string, reading: Reading) => void,
) => Promise<Map<string, Reading>>;

/** Each plan costs seconds to start, and its cost grows with the square of its import blocks. */
const batchSize = 1000;

/** Lends a reader that works in a scratch folder. It installs the provider there when it is first used. */
export function withObjectReader<Result>(
  { binary, env, pace }: Terraform,
  listener: Listener,
  work: (read: ObjectReader) => Promise<Result>,
): Promise<Result> {
  return withScratch((cwd) => {
    const terraform = inFolder({ binary, env, pace }, cwd);
    let installed: Promise<void> | undefined;
    const planAll = async (
      version: string,
      account: Account,
      region: string,
      imports: readonly Import[],
    ): Promise<Plan> => {
      const config = { terraform: requiring(version), provider: { aws: providerBlock(account, region) } };
      writeFileSync(join(cwd, "main.tf.json"), JSON.stringify(config));
      writeFileSync(join(cwd, "imports.tf"), imports.map(importBlock).join(""));
      await (installed ??= installProvider(terraform));
      return plan({ ...terraform, profile: account.profile }, { generate: true, isForReading: true });
    };

    return work(async (account, objects, onRead) => {
      const began = performance.now();
      const version = objects[0]?.catalog.providerVersion ?? "";
      const readings = new Map<string, Reading>();
      const homeOf = ({ region }: ObjectId): string =>
        region === globalRegion ? globalHome(account.partition) : region;
      for (const [region, members] of groupBy(objects, homeOf)) {
        for (let start = 0; start < members.length; start += batchSize) {
          const activity = `Reading ${account.id} with the provider`;
          const next = members.slice(start, start + batchSize);
          const services = [...new Set(next.map(({ type }) => type.split("_")[1] ?? type))];
          const [done, total] = [readings.size, objects.length];
          const secondsLeft = done && Math.round((((performance.now() - began) / 1000) * (total - done)) / done);
          listener({ kind: "progress", activity, done, total, services, secondsLeft });
          const batch = next.map((object, n) => ({
            key: keyOf(object),
            address: `${object.type}.r${n}`,
            id: object.importId,
          }));
          const found = await readIsolated(batch, (imports) => planAll(version, account, region, imports));
          for (const { key, address } of batch) {
            const reading = found.get(address);
            if (!reading) continue;
            readings.set(key, reading);
            onRead?.(key, reading);
          }
        }
      }
      return readings;
    });
  });
}

/** It is not JSON, because there Terraform 1.5 takes an id as it stands and later versions take it as a template. */
function importBlock({ address, id }: Import): string {
  return `import {\n  to = ${address}\n  id = ${JSON.stringify(literal(id))}\n}\n`;
}

function providerBlock({ id, profile, roleArn }: Account, region: string): object {
  return {
    region,
    allowed_account_ids: [id],
    ...(profile && { profile: literal(profile) }),
    ...(roleArn && { assume_role: [{ role_arn: literal(roleArn), session_name: "cdktf-reimport" }] }),
  };
}

/** What makes the provider send its requests where this run sends its own. */
export function endpointEnv({ endpointUrl }: { readonly endpointUrl?: string }): Record<string, string> {
  return endpointUrl ? { AWS_ENDPOINT_URL: endpointUrl } : {};
}
