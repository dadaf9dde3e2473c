import fc from "fast-check";
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { format } from "prettier/standalone";
import { defaultCatalog } from "../../src/catalog/catalog";
import { frameworkOf } from "../../src/code/packages";
import { printFile } from "../../src/code/print/statements";
import { newResource } from "../../src/code/resource";
import { newConstruct, self, stackClass } from "../../src/code/stack-file";
import { choice } from "../../src/model/choice";
import { builtIn, fromProvider, lambda, method, operation, property, variable } from "../../src/model/expression";
import { bind, parameter, run, type Statement } from "../../src/model/statement";
import { block, type Value } from "../../src/model/value";
import { Namer } from "../../src/shape/name";

const printed = (statements: Statement[]) =>
  printFile("main.ts", statements, { framework: frameworkOf({}, defaultCatalog) }).text;
const formatted = (text: string) =>
  format(text, { parser: "typescript", plugins: [typescript, estree], printWidth: 120 });

test("classes, data sources, conditions and loops print as prettier would write them", async () => {
  const zone = variable("zone");
  const topic = newResource({ type: "aws_sns_topic", config: block({ display_name: zone }) }, self, "topic", []);
  const zones = newConstruct(
    fromProvider("data-aws-availability-zones", "DataAwsAvailabilityZones"),
    "zones",
    block({}),
  );
  const text = printed([
    stackClass(
      "Shop",
      "id",
      [parameter([{ name: "isProd", fallback: false }], builtIn("Props"))],
      [
        bind("zones", zones),
        bind("topics", method(property(variable("zones"), "names"), "map", lambda(["zone"], topic))),
        {
          kind: "if",
          condition: variable("isProd"),
          body: [
            {
              kind: "for",
              binding: "topic",
              list: variable("topics"),
              body: [run(method(variable("topic"), "resetName"))],
            },
          ],
        },
      ],
    ),
  ]);
  expect(text).toContain(
    'import { DataAwsAvailabilityZones } from "@cdktf/provider-aws/lib/data-aws-availability-zones";',
  );
  expect(text).toContain(`class Shop extends TerraformStack {
  constructor(scope: Construct, id: string, { isProd = false }: Props) {
    super(scope, id);

    const zones = new DataAwsAvailabilityZones(this, "zones");
    const topics = zones.names.map((zone) => new SnsTopic(this, "topic", { displayName: zone }));

    if (isProd) {
      for (const topic of topics) {
        topic.resetName();
      }
    }
  }
}`);
  expect(await formatted(text)).toBe(text);
});

const name = fc.integer({ min: 1, max: 45 }).map((length) => "v".repeat(length));

const { condition, value } = fc.letrec<{ condition: Value; value: Value }>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    name.map(variable),
    fc.tuple(name, name).map(([left, right]) => operation("===", variable(left), right)),
    tie("condition").map((one) => operation("!", one)),
    fc
      .tuple(fc.constantFrom("&&", "||"), fc.array(tie("condition"), { minLength: 2, maxLength: 3 }))
      .map(([operator, operands]) => operation(operator, ...operands)),
  ),
  value: fc.oneof(
    { maxDepth: 2 },
    name,
    name.map((one) => property(variable(one), "arn")),
    fc.array(tie("value"), { maxLength: 3 }).map((args) => method(builtIn("Fn"), "join", ...args)),
    fc.tuple(tie("condition"), tie("value"), tie("value")).map((parts) => choice(...parts)),
    fc.tuple(tie("condition"), tie("value")).map(([test, item]) => [choice(test, item, null)]),
    fc.tuple(name, tie("value")).map(([key, item]) => block({ [`${key}Key`]: item })),
    fc.tuple(name, tie("value")).map(([list, result]) => method(variable(list), "map", lambda(["item"], result))),
  ),
}));

test("nested expressions of any length are laid out as prettier would", async () => {
  const samples = fc.sample(fc.oneof(condition, value), { seed: 1, numRuns: 400 });
  const text = printed(samples.map((one) => bind("result", one)));
  expect(text).toBe(await formatted(text));
});

test("brackets keep the meaning of nested conditions", () => {
  const [a, b, c] = ["a", "b", "c"].map(variable);
  const nested = operation("&&", operation("||", a!, b!), operation("!", operation("===", c!, "x")));
  expect(printed([run(nested)])).toBe('(a || b) && !(c === "x");\n');
});

test("a variable keeps the words of its logical id, and the address stays as released", () => {
  const names = new Namer(new Set());
  expect(names.claim("TableOfBooks", "table")).toEqual({ address: "table_ofbooks", variable: "tableOfBooks" });
  expect(names.claim("table of books", "table").variable).toBe("tableOfBooksTable");
});
