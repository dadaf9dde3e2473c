import { secretValueTypes } from "../../generators/tables/named-types";
import type { Listener } from "../model/events";
import type { Account } from "../model/project";
import { keyOf, type ObjectId, type Outcome, type Sighting } from "../model/resource";
import type { Reading } from "../model/state";
import { findTerraform, type TerraformOptions } from "../terraform/binary";
import { withObjectReader, type ObjectReader } from "../terraform/object-reader";
import { selectedEntries } from "./generators";
import { namedOf, takesByType, type Job } from "./job";
import { secretInState, withReading } from "./provider/describe-state";
import { isLeftToProvider } from "./resolve";

export interface ProviderOptions extends TerraformOptions {
  readonly endpointUrl?: string;
}

/** What makes the provider send its requests where this run sends its own. */
export function endpointEnv({ endpointUrl }: ProviderOptions): Record<string, string> {
  return endpointUrl ? { AWS_ENDPOINT_URL: endpointUrl } : {};
}

/** Lends a reader if a job may need one, having said so and checked for Terraform before anything is scanned. */
export async function withReaderFor<Result>(
  jobs: readonly Job[],
  listener: Listener,
  work: (read?: ObjectReader) => Promise<Result>,
): Promise<Result> {
  const types = [...new Set(jobs.flatMap(providerReadTypes))];
  if (types.length === 0) return work();
  const subject = types.length > 3 ? `${types.length} types` : types.join(", ");
  const options = jobs.find(({ live }) => live)?.live;
  if (!options) {
    const message = `Only the provider can read ${subject}, and a snapshot cannot serve it. Import those from AWS itself.`;
    listener({ kind: "warning", message });
    return work();
  }
  const binary = await findTerraform(options, `to read ${subject}`);
  listener({ kind: "notice", message: `The Terraform provider reads ${subject}, so this needs ${binary}.` });
  return withObjectReader({ binary, env: endpointEnv(options) }, listener, work);
}

function providerReadTypes(job: Job): string[] {
  const isForced = job.selection.readWith === "provider";
  const entries = takesByType(job) ? selectedEntries(job.selection) : [];
  return [
    ...entries.filter(({ kind }) => kind === "listing" || (isForced && kind === "full")),
    ...namedOf(job).filter((named) => isForced || isLeftToProvider(named)),
  ].map(({ type }) => type);
}

/** Each of the sightings, by key, as the provider read it or with the reason why it did not. */
export async function readSightings(
  account: Account,
  sightings: readonly Sighting[],
  isNamed: (sighting: Sighting) => boolean,
  read: ObjectReader | undefined,
  listener: Listener,
): Promise<Map<string, Sighting>> {
  const isSecret = ({ type }: ObjectId): boolean => secretValueTypes.includes(type);
  const allowed = sightings.filter((sighting) => !isSecret(sighting) || isNamed(sighting));
  for (const { type, importId } of read ? allowed.filter(isSecret) : []) {
    listener({ kind: "warning", message: `${type} ${importId}: ${secretInState}` });
  }
  const readings = read && allowed.length > 0 ? await read(account, allowed) : new Map<string, Reading>();
  return new Map(
    sightings.map((sighting) => {
      const reading = readings.get(keyOf(sighting));
      const outcome: Outcome = read
        ? { kind: "unselected", reason: "its state would hold a secret's value; name it with --id to import it" }
        : { kind: "unsupported", reason: "only the provider can read it, which a snapshot cannot serve" };
      return [keyOf(sighting), reading ? withReading(sighting, reading) : { ...sighting, outcome }];
    }),
  );
}
