import { z } from "zod";
import type { Probe } from "./config";
import { cached, REQUEST_LOGGING, type Terraform } from "./terraform";
import { filesOf, validate } from "./validate";

const planFile = z.object({
  resource_changes: z.array(z.object({ name: z.string(), change: z.object({ after: z.unknown() }) })),
});

/** The type that the provider was planning when it panicked, as it does on some unknown values and empty blocks. */
function crashedOn(log: string): string | undefined {
  const requests = log.match(/Received request: .*tf_resource_type=\w+/g) ?? [];
  return /^panic: /m.test(log) ? requests.at(-1)?.split("=").at(-1) : undefined;
}

async function planBatch(terraform: Terraform, batch: readonly Probe[]): Promise<Map<Probe, unknown>> {
  terraform.load(filesOf(batch));
  // One at a time, so that the last request logged is the one that crashed.
  const { stderr } = await terraform.run(["plan", "-no-color", "-parallelism=1", "-out=probes.plan"], REQUEST_LOGGING);
  // A plan with errors is still saved, and holds every resource that had none.
  const { stdout } = await terraform.run(["show", "-json", "probes.plan"]);
  if (!stdout) throw new Error(`terraform plan saved nothing:\n${stderr.slice(-2000)}`);
  const changes = new Map(
    planFile.parse(JSON.parse(stdout)).resource_changes.map(({ name, change }) => [name, change.after]),
  );
  const planned = new Map<Probe, unknown>(batch.map((probe, index) => [probe, changes.get(`p${index}`) ?? null]));

  const culprit = crashedOn(stderr);
  if (!culprit || batch.length === 1) return planned;
  console.error(`The provider crashed on ${culprit}; planning the rest again.`);
  const unplanned = batch.filter((probe) => planned.get(probe) === null);
  const suspects = unplanned.filter(({ type }) => type === culprit);
  const retries = [
    unplanned.filter(({ type }) => type !== culprit),
    ...(suspects.length > 1 ? suspects.map((probe) => [probe]) : []),
  ];
  for (const retry of retries.filter(({ length }) => length > 0)) {
    for (const [probe, after] of await planBatch(terraform, retry)) planned.set(probe, after);
  }
  return planned;
}

/** What creating each valid probe would give, less unknown values, or `null` if it does not plan. One invalid resource stops a whole plan, so those are sifted out first. */
export async function plan<P extends Probe>(terraform: Terraform, probes: readonly P[]): Promise<[P, unknown][]> {
  const complaints = await validate(terraform, probes);
  const valid = probes.filter((_, index) => complaints[index]?.length === 0);
  const questions = valid.map(({ type, body }) => ({ type, body }));
  const outcomes = await cached("plan", z.unknown(), questions, async (batch) => [
    ...(await planBatch(terraform, batch)).values(),
  ]);
  return valid.map((probe, index) => [probe, outcomes[index]]);
}
