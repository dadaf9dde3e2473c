import { defaultCatalog } from "../../src/catalog/catalog";
import { bugReport } from "../../src/verify/bug-report";
import { problem } from "../../src/verify/problem";
import { reportWriter } from "../../src/verify/report-file";

test("no name reaches a report through an address, a map's key, a reason or a message", async () => {
  const key = "111122223333/eu-west-1/aws_lambda_function/zebra";
  const change = { live: '"zebra"', planned: '"zebra2"', forcesReplacement: false };
  const project = {
    catalog: defaultCatalog,
    corrections: [
      { key, kind: "dropped", argument: "environment.variables.zebra", value: "zebra" },
      { key, kind: "ignored", argument: 'tags["zebra"].description' },
      { key, kind: "excluded", reason: "zebra is bad", value: "zebra" },
    ],
    resources: [{ type: "aws_vpc", omissions: [{ code: "inexpressible", path: "instance_tenancy", reason: "zebra" }] }],
  };
  const problems = [
    problem("would-change", {
      stack: "zebra",
      file: "zebra.ts",
      address: 'module.zebra["a.zebra"].aws_lb_listener.zebra',
      arguments: [1, 2].map((n) => ({ ...change, path: `default_action[${n}].redirect[0].host` })),
    }),
    problem("plan-failed", { address: "zebra_widget.zebra", argument: "zebra", message: "zebra" }),
    problem("plan-failed", { address: "aws_vpc.zebra", argument: "constructor.zebra", obstacle: "edited" }),
  ];
  const text = await bugReport(project as never, problems, { binary: "./zebra" });
  expect(text).not.toMatch(/zebra|111122223333|eu-west/);
  expect(JSON.parse(text)).toMatchObject({
    corrections: [
      { type: "aws_lambda_function", kind: "excluded", count: 1 },
      { type: "aws_lambda_function", path: "environment.variables", kind: "dropped" },
      { type: "aws_lambda_function", path: "tags", kind: "ignored" },
      { type: "aws_vpc", path: "instance_tenancy", kind: "inexpressible" },
    ],
    problems: [
      { kind: "plan-failed" },
      { type: "aws_lb_listener", path: "default_action.redirect.host", kind: "would-change", count: 2 },
      { type: "aws_vpc", kind: "plan-failed", obstacle: "edited" },
    ],
  });
});

test("a report replaces no other file, and a missing folder is refused at once", () => {
  expect(() => reportWriter(__filename)).toThrow("is not a bug report");
  expect(() => reportWriter(`${__dirname}/nowhere/bug.json`)).toThrow("Cannot write");
});
