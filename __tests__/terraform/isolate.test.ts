import { EC2 } from "@aws-sdk/client-ec2";
import fc from "fast-check";
import { defaultCatalog } from "../../src/catalog/catalog";
import { readIsolated, type Import } from "../../src/terraform/isolate";
import { withObjectReader } from "../../src/terraform/object-reader";
import type { Plan } from "../../src/terraform/plan";
import { startAccount } from "../rig";

const faults = ["none", "missing", "anonymous", "crash"] as const;

/** Behaves as Terraform does: a crash cuts off all that come later, and an import's error names no address. */
function planOf(imports: readonly Import[], faultOf: (one: Import) => string): Plan {
  const crashAt = imports.findIndex((one) => faultOf(one) === "crash");
  const reached = crashAt < 0 ? imports : imports.slice(0, crashAt);
  const errors = reached.flatMap((one) => {
    if (faultOf(one) === "missing") return { message: `Cannot import non-existent remote object: "${one.address}"` };
    return faultOf(one) === "anonymous" ? { message: `fault${one.id}` } : [];
  });
  return {
    errors: crashAt < 0 ? errors : [...errors, { message: "Plugin did not respond" }],
    crash: crashAt < 0 ? undefined : "panic: nil",
    changes: [],
    states: new Map(reached.filter((one) => faultOf(one) === "none").map(({ address, id }) => [address, { id }])),
  };
}

test("every fault is pinned on its own import, whatever the mix", async () => {
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...faults), { minLength: 1 }), async (mix) => {
    const imports = mix.map((_, n) => ({ address: `aws_thing.r${n}`, id: String(n) }));
    const readings = await readIsolated(imports, async (some) => planOf(some, ({ id }) => mix[Number(id)]!));
    for (const [n, fault] of mix.entries()) {
      expect(readings.get(`aws_thing.r${n}`)).toMatchObject(
        {
          none: { kind: "read", state: { id: String(n) } },
          missing: { kind: "missing" },
          anonymous: { kind: "failed", reason: `the provider cannot read it: fault${n}` },
          crash: { kind: "failed", reason: "the provider crashed on it: panic: nil" },
        }[fault],
      );
    }
  });
  await fc.assert(property, { seed: 4 });
});

test("one crash among 400 imports costs a number of plans that grows with the logarithm", async () => {
  const imports = Array.from({ length: 400 }, (_, n) => ({ address: `aws_thing.r${n}`, id: String(n) }));
  const planAll = jest.fn(async (some: readonly Import[]) => planOf(some, ({ id }) => (id === "0" ? "crash" : "none")));
  await readIsolated(imports, planAll);
  expect(planAll.mock.calls.length).toBeLessThanOrEqual(19);
});

test("a crash of the real provider costs only the object that caused it", async () => {
  const account = await startAccount();
  const { Vpcs } = await account.client(EC2).describeVpcs({});
  const object = { account: account.id, region: "us-east-1", catalog: defaultCatalog, importId: Vpcs![0]!.VpcId! };
  const readings = await withObjectReader({ binary: "terraform", env: account.env }, jest.fn(), (read) =>
    read({ id: account.id, partition: "aws" }, [
      { ...object, type: "aws_default_vpc" },
      { ...object, type: "aws_vpc" },
    ]),
  ).finally(() => account.close());
  expect([...readings.values()]).toMatchObject([
    { kind: "failed", reason: expect.stringMatching(/^the provider crashed on it: panic: /), isPassing: false },
    { kind: "read", state: { cidr_block: "172.31.0.0/16" } },
  ]);
});
