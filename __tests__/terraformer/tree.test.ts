import { join } from "node:path";
import { readTree } from "../../src/terraformer/tree";
import { tempFolder } from "../rig";
import { writeFile } from "../support/terraformer";

test("a block that was renamed in the code alone is known by its object's id", () => {
  const root = tempFolder();
  const table = (name: string, id: string) => ({
    mode: "managed",
    type: "aws_dynamodb_table",
    name,
    provider: 'provider["registry.terraform.io/hashicorp/aws"]',
    instances: [{ attributes: { id, name: id } }],
  });
  const block = (name: string, id: string) => `resource "aws_dynamodb_table" "${name}" {\n  name = "${id}"\n}\n`;
  writeFile(join(root, "terraform.tfstate"), { version: 4, resources: [table("a", "orders"), table("b", "carts")] });
  writeFile(join(root, "tables.tf"), block("orders", "orders") + block("users", "users"));
  const { resources, failures } = readTree(root, []);
  expect(resources.map(({ renamedTo }) => renamedTo)).toEqual(["aws_dynamodb_table.orders", undefined]);
  expect(failures.map(({ address }) => address)).toEqual(["aws_dynamodb_table.users"]);
});

test("AWS's own cache policies are dropped, and the user's are looked for", () => {
  const root = tempFolder();
  const names = ["Managed-CachingOptimized", "UseOriginCacheControlHeaders", "Managed-by-us", "assets"];
  const resources = names.map((name) => ({
    mode: "managed",
    type: "aws_cloudfront_cache_policy",
    name,
    provider: 'provider["registry.terraform.io/hashicorp/aws"]',
    instances: [{ attributes: { id: `id-of-${name}`, name } }],
  }));
  writeFile(join(root, "terraform.tfstate"), { version: 4, resources });
  const dropped = readTree(root, []).resources.filter((one) => one.dropped === "AWS manages this policy");
  expect(dropped.map(({ name }) => name)).toEqual(names.slice(0, 2));
});
