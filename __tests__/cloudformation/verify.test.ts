import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyProject } from "../../src/commands/verify";
import { convertedResultOf } from "../../src/verify/converted";
import { convert, saved } from "./support";

const template = `
Resources:
  Jobs: { Type: AWS::SQS::Queue }
  Alerts: { Type: AWS::SNS::Topic }
`;

// nested.test.ts verifies a converted project with a real plan.
test("anything else in its plan is a problem, and hidden values are masked", async () => {
  const { directory } = await convert(saved(template));
  writeFileSync(join(directory, "secrets.json"), JSON.stringify({ PARAM_KEY: "swordfish-1234" }));
  const examined = (address: string, actions: string[], errors: object[] = []) => ({
    address,
    errors,
    differences: [],
    change: { change: { actions } },
  });
  const addresses = [
    examined("a.new", ["create"]),
    examined("a.gone", ["delete"]),
    examined("a.swapped", ["delete", "create"]),
    examined("a.changed", ["update"]),
    examined("a.bad", [], [{ message: "swordfish-1234 is invalid" }]),
  ];
  const plans = JSON.parse(JSON.stringify({ stacks: [{ name: "app", addresses, errors: [] }] }));
  const { passed, problems, stacks } = convertedResultOf(directory, plans, undefined);
  expect([passed, stacks[0]!.creates]).toEqual([false, 1]);
  expect(problems.map(({ code }) => code)).toEqual(["not-declared", "would-replace", "plan-failed", "would-change"]);
  expect(JSON.stringify(problems)).not.toContain("swordfish");
});

test("--fix is refused, and so is a project that does not show that it was converted", async () => {
  const { directory } = await convert(saved(template));
  await expect(verifyProject({ directory, fix: true })).rejects.toThrow("imports nothing");
  rmSync(join(directory, "REPORT.md"));
  await expect(verifyProject({ directory })).rejects.toThrow("has no reimport.json");
});
