import { join } from "node:path";
import { objectsOf } from "../../generators/terraformer/import-ids";
import { unflatten } from "../../src/terraform/flat-attributes";
import { readStateFile } from "../../src/terraform/state-file";
import { tempFolder } from "../rig";
import { flatten, stateShapes, writeFile } from "../support/terraformer";

const folder = tempFolder();
const read = (content: string | object) => readStateFile(writeFile(join(folder, "a.tfstate"), content));
const addresses = (content: object) => read(content).entries.map(({ address }) => address);
const attributes = {
  id: "sg-1",
  tags: { "a.b/c": "1" },
  egress: [],
  ingress: [{ cidr_blocks: ["a", "b"] }, { self: "true" }],
};
const group = { service: "sg", region: "us-east-1", type: "aws_security_group", name: "web", attributes };

test.each(Object.entries(stateShapes))("%s gives the same entry, also as Windows saves it", (_, shape) => {
  const text = JSON.stringify(shape([group]), null, 2);
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    expect(read(saved).entries).toEqual([
      { address: "aws_security_group.web", type: group.type, name: "web", attributes },
    ]);
  }
});

test("a block that is counted like a map still nests", () => {
  expect(unflatten({ ...flatten(attributes), "ingress.1000000007.%": "1" })).toEqual(attributes);
});

test("addresses have their module and index, and data sources are left out", () => {
  const resource = { type: "aws_vpc", primary: { id: "vpc-1" } };
  const resources = {
    "aws_vpc.a.1": resource,
    "data.aws_vpc.b": resource,
    "aws_vpc.c": { type: "aws_vpc", primary: null },
  };
  expect(addresses({ version: 3, modules: [{ path: ["root", "net"], resources }] })).toEqual([
    "module.net.aws_vpc.a[1]",
  ]);
  const many = {
    module: "module.net[0]",
    type: "aws_vpc",
    name: "a",
    instances: [{ index_key: 0 }, { index_key: "x" }],
  };
  expect(
    addresses({
      version: 4,
      resources: [
        { ...many, mode: "managed" },
        { ...many, mode: "data" },
      ],
    }),
  ).toEqual(["module.net[0].aws_vpc.a[0]", 'module.net[0].aws_vpc.a["x"]']);
  expect(addresses({ format_version: "1.0" })).toEqual([]);
});

test.each<[string | object, string]>([
  ["", "it is cut short or is not JSON"],
  ['{"version": 4, "password": hunter2}', "it is cut short or is not JSON"],
  [[], "it is not a Terraform state"],
  [{ version: 5, serial: 1 }, "it has version 5"],
  [{ version: 3, backend: { config: "hunter2" }, modules: [] }, "it only says which backend is in use"],
  [{ serial: 1, encrypted_data: "hunter2" }, "it is encrypted"],
  [{ format_version: "1.2", planned_values: {} }, "it is a plan"],
  [{ version: 4, resources: [{ mode: "Managed" }] }, "resources.0.mode: "],
  [{ version: 4, resources: "hunter2" }, "resources: "],
])("%j is refused by name, with nothing quoted", (content, cause) => {
  expect(() => read(content)).toThrow(`a.tfstate: ${cause}`);
  expect(() => read(content)).not.toThrow("hunter2");
});

const fn = "arn:aws:lambda:us-east-1:111122223333:function:api";

test.each<[string, Record<string, unknown>, ...string[]]>([
  ["aws_lambda_function", { id: fn, function_name: "api" }, "api"],
  ["aws_lambda_permission", { id: "s3", statement_id: "s3", function_name: fn, qualifier: "" }, "api/s3"],
  ["aws_ecs_service", { id: "arn", name: "web", cluster: "arn:aws:ecs:r:1:cluster/shop" }, "shop/web"],
  [
    "aws_route53_record",
    { id: "Z1_www_A_", zone_id: "Z1", name: "www", fqdn: "www.a.com", type: "A", set_identifier: "" },
    "Z1_www.a.com_A",
  ],
  ["aws_route53_record", { zone_id: "Z1", name: "\\052.a.com.", type: "A", set_identifier: "eu" }, "Z1_*.a.com_A_eu"],
  [
    "aws_volume_attachment",
    { id: "vai-1", device_name: "/dev/sdf", volume_id: "vol-1", instance_id: "i-1" },
    "/dev/sdf:vol-1:i-1",
  ],
  ["aws_cloudwatch_event_target", { id: "nightly-t", rule: "nightly", target_id: "t" }, "default/nightly/t"],
  ["aws_api_gateway_resource", { id: "api/res", rest_api_id: "api" }, "api/res"],
  ["aws_iam_user_group_membership", { id: "terraform-1", user: "ci", groups: ["a", "b"] }, "ci/a", "ci/b"],
  ["aws_s3_bucket_acl", { id: "assets,private" }, "assets"],
  ["aws_ecs_cluster", { id: "shop" }, "shop"],
])("%s %j is imported as %s", (type, state, ...ids) => {
  expect(objectsOf(type, state)).toEqual(ids.map((id) => ({ type, id })));
});

test("a member of an Aurora cluster is no standalone database", () => {
  const state = { id: "db-ABC", identifier: "shop-1", engine: "aurora-postgresql" };
  expect(objectsOf("aws_db_instance", state)).toEqual([{ type: "aws_rds_cluster_instance", id: "shop-1" }]);
});
