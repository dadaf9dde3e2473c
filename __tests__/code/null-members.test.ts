import { defaultCatalog } from "../../src/catalog/catalog";
import { frameworkOf } from "../../src/code/packages";
import { Imports } from "../../src/code/print/imports";
import { print } from "../../src/code/print/layout";
import { ValuePrinter } from "../../src/code/print/values";
import { block, type Value } from "../../src/model/value";

function printed(type: string, fields: Record<string, Value>) {
  const printer = new ValuePrinter(new Imports("."), { framework: frameworkOf({}, defaultCatalog) });
  const resource = { kind: "expression", operator: "resource", name: type, operands: [block(fields)] };
  return print(printer.print(resource as never).doc);
}

test("each unset member of an object attribute is a null of its own type", () => {
  const agent = printed("aws_bedrockagent_agent", { memory_configuration: [block({})] });
  expect(agent).toContain("enabledMemoryTypes: Token.asList(Token.nullValue())");
  expect(agent).toContain("storageDays: Token.asNumber(Token.nullValue())");
  const cluster = printed("aws_emr_cluster", { placement_group_config: [block({ instance_role: "MASTER" })] });
  expect(cluster).toContain('instanceRole: "MASTER"');
  expect(cluster).toContain('placementStrategy: Fn.jsondecode("null")');
});

test("no null is written where the bindings supply it", () => {
  expect(printed("aws_security_group", { ingress: [block({ protocol: "tcp" })] })).not.toContain("null");
});
