/**
 * Removes one field at a time from AWS's replies, for the tool and the provider alike, and plans the import.
 * Usage: npm run absent-fields -- [PATTERN], where the pattern picks among lines such as `aws_vpc DescribeVpcs vpcSet.state`.
 */
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { startAccount, type Account } from "../../__tests__/rig";
import { DEFAULT_REGION, FAKE_KEY } from "../../__tests__/rig/env";
import { callKey, failureOf, type Reply } from "../../src/aws/call";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { groupBy } from "../../src/model/collections";
import { keyOf, type Resource } from "../../src/model/resource";
import type { Selection } from "../../src/model/selection";
import { validated } from "../../src/project/validation/validated";
import { withValidator } from "../../src/project/validation/validator";
import { survey, type Survey } from "../../src/survey/survey";
import { seedDemo } from "../rig/demo-seed";
import { scrub } from "../rig/environment";
import { alwaysGiven } from "./always-given";
import { samplesOf, twinsOf, type Field, type Sample } from "./fields";
import { withPlanner, type Outcome } from "./planner";
import { thinReplies, type Thinning } from "./replies";

/** One object, and the field that its replies lack. */
interface Variant {
  readonly label: string;
  readonly whole: Resource;
  /** The field as the provider is given it, and then its twins. */
  readonly fields: readonly Field[];
}

type Surveyor = (selection: Selection, onCall?: (operation: string) => void) => Promise<Survey>;

const ignore = (): void => undefined;

/** Surveys the account as `import` does. Only an operation that lacks a field is called more than once. */
function surveyor(account: Account, thinning: Thinning): Surveyor {
  const known = new Map<string, Promise<Reply>>();
  const credentials = { accessKeyId: FAKE_KEY, secretAccessKey: FAKE_KEY };
  const config = {
    endpoint: account.endpoint,
    credentials,
    maxAttempts: 1,
    forcePathStyle: true,
    useQueueUrlAsEndpoint: false,
    requestHandler: new NodeHttpHandler(),
  };
  return (selection, onCall) => {
    const session = new Session((call, send) => {
      const ask = (): Promise<Reply> =>
        send().then(
          (output) => ({ output }),
          (error: unknown) => ({ error: failureOf(error) }),
        );
      onCall?.(call.operation);
      if (thinning.absent.some(({ operation }) => operation === call.operation)) return ask();
      const reply = known.get(callKey(call)) ?? ask();
      known.set(callKey(call), reply);
      return reply;
    }, config);
    const connection = {
      account: { id: account.id, partition: "aws" },
      regions: [DEFAULT_REGION],
      unreachable: {},
      session,
    };
    return survey({ scopes: [{ connection, catalog: defaultCatalog, selection }], listener: ignore });
  };
}

/** The resources as the provider's validation leaves them. It gets each under an id of its own, since objects repeat. */
function afterValidation(found: Survey, resources: readonly Resource[]): Promise<Map<Resource, Resource | undefined>> {
  const options = { providerVersion: defaultCatalog.providerVersion, isOffline: false, isEager: false };
  return withValidator(options, async (validator) => {
    const results = new Map<Resource, Resource | undefined>();
    for (let start = 0; start < resources.length; start += 2000) {
      const batch = resources.slice(start, start + 2000);
      const numbered = batch.map((resource, n) => ({ ...resource, importId: String(n) }));
      const left = await validated({ ...found, resources: numbered }, { resources: [] }, validator, ignore);
      const byNumber = new Map(left.resources.map((resource) => [Number(resource.importId), resource]));
      for (const [n, resource] of batch.entries()) {
        const mended = byNumber.get(n);
        results.set(resource, mended && { ...mended, importId: resource.importId });
      }
    }
    return results;
  });
}

/** One variant for each field of each type, from the first object that has the field. */
async function variantsOf(
  seen: readonly { whole: Resource; samples: readonly Sample[] }[],
  toolSamples: readonly Sample[],
  read: Surveyor,
): Promise<Variant[]> {
  const variants = new Map<string, Variant>();
  for (const { whole, samples } of seen) {
    const toolAlone = new Set<string>();
    await read({ resources: [whole.type], types: "full" }, (operation) => toolAlone.add(operation));
    for (const { operation } of samples) toolAlone.delete(operation);
    const others = toolSamples.filter(({ operation }) => toolAlone.has(operation));
    // AWS always says which object it means.
    const ids = [whole.importId, ...(/[\w.-]{4,}$/.exec(whole.importId) ?? [])];
    for (const sample of samples) {
      const label = `${whole.type} ${sample.operation} ${sample.path}`;
      if (variants.has(label) || ids.some((id) => sample.value.includes(id))) continue;
      variants.set(label, { label, whole, fields: [sample, ...twinsOf(sample, others)] });
    }
  }
  return [...variants.values()];
}

async function tryAll(account: Account, wanted: RegExp): Promise<[string, Outcome][]> {
  const thinning = thinReplies(account);
  const read = surveyor(account, thinning);
  const toolSamples: Sample[] = [];
  thinning.onReply = (operation, body) => toolSamples.push(...samplesOf(operation, body));
  const found = await read({ types: "full" });
  return withPlanner(account, async (planAll) => {
    // First plan each object whole, to see which fields the provider is given for it.
    const seen = found.resources.map((whole) => ({ whole, samples: new Array<Sample>() }));
    const baseline = await planAll(
      seen.map(({ whole, samples }) => ({
        resource: whole,
        begin: () => (thinning.onReply = (operation, body) => samples.push(...samplesOf(operation, body))),
      })),
    );
    thinning.onReply = undefined;
    const clean = seen.filter(({ whole }, n) => {
      const isClean = baseline[n]?.kind === "clean";
      if (!isClean) console.error(`Not tried, since it is not clean when whole: ${keyOf(whole)}`, baseline[n]);
      return isClean;
    });
    const variants = (await variantsOf(clean, toolSamples, read)).filter(({ label }) => wanted.test(label));
    console.log(`${variants.length} fields of ${new Set(variants.map(({ whole }) => whole.type)).size} types`);

    const surveyed = new Map<Variant, Resource>();
    for (const [n, variant] of variants.entries()) {
      if (n % 500 === 0) console.error(`Surveying ${n} of ${variants.length}`);
      thinning.absent = variant.fields;
      const { resources } = await read({ resources: [variant.whole.type], types: "full" });
      const resource = resources.find((one) => keyOf(one) === keyOf(variant.whole));
      if (resource) surveyed.set(variant, resource);
    }
    thinning.absent = [];
    const valid = await afterValidation(found, [...surveyed.values()]);
    const trials = [...surveyed].flatMap(([variant, unchecked]) => {
      const resource = valid.get(unchecked);
      return resource ? { variant, resource, begin: () => (thinning.absent = variant.fields) } : [];
    });
    const planned = await planAll(trials);
    const outcomes = new Map(trials.map(({ variant }, n) => [variant, planned[n]]));
    return variants.map((variant) => [variant.label, outcomes.get(variant) ?? { kind: "set aside", detail: "" }]);
  });
}

async function main(): Promise<void> {
  const account = await startAccount({ id: "111122223333" });
  // Terraform inherits this process's environment.
  Object.assign(scrub(process.env), JSON.parse(JSON.stringify(account.env)));
  try {
    await seedDemo(account, "every-area");
    const byKind = groupBy(await tryAll(account, new RegExp(process.argv[2] ?? "")), ([, { kind }]) => kind);
    for (const [kind, results] of byKind) {
      if (kind === "clean") continue;
      for (const [label, { detail }] of results)
        console.log(`${kind}: ${label}  ${detail.replace(/\s+/g, " ")}`.trim());
    }
    console.log([...byKind].map(([kind, { length }]) => `${length} ${kind}`).join(", "));
    const grave = [...(byKind.get("crash") ?? []), ...(byKind.get("replace") ?? [])];
    for (const [label] of grave.filter(([label]) => !alwaysGiven.some((known) => label.startsWith(known)))) {
      console.error(`Add this to its record's crashesWithout or unreadWithout: ${label}`);
      process.exitCode = 1;
    }
  } finally {
    await account.close();
  }
}

void main();
