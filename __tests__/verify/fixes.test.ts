import { defaultCatalog } from "../../src/catalog/catalog";
import type { Placed } from "../../src/model/project";
import type { State } from "../../src/model/state";
import { normalise } from "../../src/shape/normalise";
import { bodyOf } from "../../src/survey/provider/describe-state";
import { fixFor } from "../../src/verify/fixes";

function read(type: string, state: State): Placed {
  const identity = {
    account: "111122223333",
    region: "us-east-1",
    type,
    catalog: defaultCatalog,
    importId: "x",
    service: "x",
    exposes: {},
  };
  const resource = normalise({ ...identity, ...bodyOf(identity, state) }, () => false);
  if ("kind" in resource) throw new Error(resource.reason);
  return { ...resource, stack: "s", file: "f.ts", address: "x", variable: "x" };
}

function afterError(resource: Placed, state: State, message: string) {
  const examined = { address: "x", isPending: true, errors: [{ message }], differences: [] };
  return fixFor(resource, { ...examined, reading: { kind: "read", state } }, () => false, String);
}

test("of two arguments that clash the computed one goes, and it is not put back", () => {
  const state = { instance_class: "db.t4g.small", replicate_source_db: "orders", db_subnet_group_name: "private" };
  const message = '"replicate_source_db" must be an ARN when "db_subnet_group_name" is set.';
  const first = afterError(read("aws_db_instance", state), state, message)!;
  expect(first.corrections).toMatchObject([{ kind: "dropped", argument: "db_subnet_group_name" }]);
  expect(first.resource.ignore).toBeUndefined();
  expect(afterError(first.resource, state, message)?.corrections).toMatchObject([{ kind: "dropped" }]);
});

test("a false that overrides a default wins its conflict with a computed block", () => {
  const { config } = read("aws_instance", {
    ami: "ami-12c6146b",
    instance_type: "t3.micro",
    source_dest_check: false,
    primary_network_interface: [{ network_interface_id: "eni-0a1b2c3d" }],
  });
  expect(config.fields).toEqual({ ami: "ami-12c6146b", instance_type: "t3.micro", source_dest_check: false });
});
