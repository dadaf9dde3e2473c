import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { globalHome } from "../../generators/regions";
import { groupBy } from "../model/collections";
import type { Listener } from "../model/events";
import type { Account } from "../model/project";
import { globalRegion, keyOf, type Identity, type ObjectId } from "../model/resource";
import type { Reading } from "../model/state";
import { batchesOf, type Batch } from "./batches";
import { readIsolated, type Import } from "./isolate";
import { plan, type Terraform } from "./plan";
import { besideFolder, inFolder, installProvider, literal, requiring } from "./provider-folder";
import { withScratch } from "./scratch";

/** Has the provider read one account's objects. The readings are keyed as the objects are. */
export type ObjectReader = (
  account: Account,
  objects: readonly Identity[],
  onRead?: (key: string, reading: Reading) => void,
) => Promise<Map<string, Reading>>;

/** One plan keeps little more than one core busy, and each takes about half a gigabyte. */
const plansAtOnce = 2;

/** Lends a reader that works in a scratch folder. It installs the provider there when it is first used. */
export function withObjectReader<Result>(
  { binary, env, pace = 1 }: Terraform,
  listener: Listener,
  work: (read: ObjectReader) => Promise<Result>,
): Promise<Result> {
  return withScratch((home) => {
    const terraform = inFolder({ binary, env }, home);
    let installed: Promise<void> | undefined;
    const install = (version: string): Promise<void> => {
      writeFileSync(join(home, "main.tf.json"), JSON.stringify({ terraform: requiring(version) }));
      return installProvider(terraform);
    };
    const readBatch = async (account: Account, batch: Batch<Identity>): Promise<Map<string, Reading>> => {
      const version = batch.objects[0]?.catalog.providerVersion ?? "";
      await (installed ??= install(version));
      const own = { ...besideFolder(terraform), pace: batch.pace, profile: account.profile };
      const config = { terraform: requiring(version), provider: { aws: providerBlock(account, batch.region) } };
      writeFileSync(join(own.cwd, "main.tf.json"), JSON.stringify(config));
      const imports = batch.objects.map((object, n) => ({
        key: keyOf(object),
        address: `${object.type}.r${n}`,
        id: object.importId,
      }));
      const found = await readIsolated(imports, (some) => {
        writeFileSync(join(own.cwd, "imports.tf"), some.map(importBlock).join(""));
        return plan(own, { generate: true, isForReading: true });
      });
      return new Map(
        imports.flatMap(({ key, address }) => {
          const reading = found.get(address);
          return reading ? [[key, reading]] : [];
        }),
      );
    };

    return work(async (account, objects, onRead) => {
      const began = performance.now();
      const readings = new Map<string, Reading>();
      const homeOf = ({ region }: ObjectId): string =>
        region === globalRegion ? globalHome(account.partition) : region;
      const { batches, atOnce } = batchesOf(
        groupBy(objects, homeOf),
        pace,
        Math.min(plansAtOnce, availableParallelism()),
      );
      const limit = pLimit(atOnce);
      const running = batches.map((batch) =>
        limit(async () => {
          const activity = `Reading ${account.id} with the provider`;
          const services = [...new Set(batch.objects.map(({ type }) => type.split("_")[1] ?? type))];
          const [done, total] = [readings.size, objects.length];
          const secondsLeft = done && Math.round((((performance.now() - began) / 1000) * (total - done)) / done);
          listener({ kind: "progress", activity, done, total, services, secondsLeft });
          for (const [key, reading] of await readBatch(account, batch)) {
            readings.set(key, reading);
            onRead?.(key, reading);
          }
        }),
      );
      // No plan may still be running when a failure removes the folder.
      await Promise.allSettled(running);
      await Promise.all(running);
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
