import { defineListed, type Aws, type Generator } from "../../generators/kit";
import { inputsOf, readsOf } from "../../generators/kit/listed/define";
import { failureOf, type Call } from "../../src/aws/call";
import { Session } from "../../src/aws/session";
import { serviceModel } from "../../src/aws/service-model";
import { botoService, shapeOf, type BotoMember, type BotoService } from "../../tools/services/botocore";
import { tokensOf } from "../../tools/services/paging";
import type { Tree } from "../rig/tree";

/** Runs a row through the real caller. Each request is built and signed, goes nowhere, and gets a made-up reply. */

const [account, word] = ["123456789012", "made-up"];

function madeUp(service: BotoService, member: BotoMember | undefined, within: string[] = []): Tree {
  if (within.includes(member?.shape ?? "") || within.length > 9) return undefined;
  const shape = shapeOf(service, member);
  const inner = (one: BotoMember) => madeUp(service, one, [...within, member!.shape]);
  if (shape.member) return [inner(shape.member)];
  if (shape.value) return { [word]: inner(shape.value) };
  if (shape.members) return Object.fromEntries(Object.entries(shape.members).map(([name, one]) => [name, inner(one)]));
  if (shape.type !== "string") return { boolean: true, timestamp: new Date(0) }[shape.type] ?? 1;
  return shape.enum?.[0] ?? (/arn$/i.test(member!.shape) ? `arn:aws:s3:us-east-1:${account}:thing/${word}` : word);
}

function put(tree: Tree, path: string, value: Tree) {
  const [name, ...rest] = path.split(".") as [string, ...string[]];
  if (rest.length > 0) for (const inner of [(tree[name] ??= {})].flat()) put(inner, rest.join("."), value);
  else tree[name] = Array.isArray(tree[name]) ? [value] : value;
}

/** The row with nothing that would drop a made-up item. */
const unfiltered = ({ row }: Generator) => defineListed({ ...(row as Tree), where: undefined, exists: undefined });

async function anObjectOf(parent: Generator | undefined, fields: readonly string[], aws: Aws): Promise<unknown> {
  if (!parent || fields.includes("")) return parent && word;
  if (!parent.row) return fields.reduce((data, field) => (put(data, field, word), data), {});
  const above = await anObjectOf(parent.parents?.[0], [...fields, ...(parent.row.parentFields ?? [])], aws);
  return (await unfiltered(parent).list(aws, above))?.[0];
}

const lineOf = (generator?: Generator): Generator[] =>
  generator ? [generator, ...lineOf(generator.parents?.[0])] : [];

export async function pagingProblems(generator: Generator): Promise<string[]> {
  const row = generator.row!;
  const rows = lineOf(generator).flatMap((one) => one.row ?? []);
  const reads = rows.flatMap(readsOf);

  function reply({ service: id, operation, input }: Call): object {
    const service = botoService(reads.find(({ api }) => serviceModel(api).serviceId === id)!.api);
    const page = madeUp(service, service.operations[operation]!.output);
    // The second page repeats its token, as some services do, unless the token is a member of its own.
    for (const [member, path] of Object.entries(tokensOf(service, operation) ?? {}))
      put(page, path, member in input && /token|marker|position/i.test(path) ? undefined : "page-2");
    return page;
  }
  const session = new Session(
    (call, send) =>
      send().then(
        () => ({ output: reply(call) }),
        (error) => ({ error: failureOf(error) }),
      ),
    {
      credentials: { accessKeyId: "fake", secretAccessKey: "fake" },
      requestHandler: { handle: async () => ({ response: { statusCode: 200, headers: {}, body: new Uint8Array() } }) },
    },
  );
  const region = inputsOf(row)[0]!.$regions?.[0] ?? rows.find(({ regions }) => regions)?.regions?.[0] ?? "us-east-1";
  const aws = session.port(account, "aws", region);
  try {
    const parent = await anObjectOf(generator.parents?.[0], row.parentFields ?? [], aws);
    const found = (await unfiltered(generator).list(aws, parent)) ?? [];
    const tokens = Object.keys(tokensOf(botoService(row.api), row.operation) ?? {});
    const calls = (await session.recording()).filter(({ operation }) => operation === row.operation);
    const followed = calls.some(({ input }: Tree) => tokens.every((member) => input[member] === "page-2"));
    if (!followed || found.length < (tokens.length > 0 ? 2 : 1)) return [`${row.operation} is not read to its end`];
    return generator.importId(found[0], aws) ? [] : ["its id has no value"];
  } catch (error) {
    return [`listing failed: ${String(error)}`];
  }
}
