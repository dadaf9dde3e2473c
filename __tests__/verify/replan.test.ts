import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Examined } from "../../src/verify/examine";
import { stackText, targetsOf } from "../../src/verify/replan";
import { tempFolder } from "../rig";

const stack = {
  import: ["aws_vpc.main", "aws_subnet.web", "aws_instance.app", "aws_sqs_queue.jobs"].map((to) => ({ to, id: "x" })),
  resource: {
    aws_vpc: { main: { cidr_block: "10.0.0.0/16" } },
    aws_subnet: { web: { vpc_id: "${aws_vpc.main.id}" } },
    aws_instance: { app: { depends_on: ["aws_subnet.web"] } },
    aws_sqs_queue: { jobs: { name: "jobs" } },
  },
};

function textOf(config: object) {
  const folder = tempFolder();
  writeFileSync(join(folder, "cdk.tf.json"), JSON.stringify(config));
  return stackText(folder);
}

/** What is planned again, if the earlier plan would have updated `dirty` and the stack now has these resources. */
function targets(dirty: string[], changed: object = {}, rest: object = {}, errors: never[] = []) {
  const addresses = stack.import.map(({ to: address }) => {
    const change = { change: { actions: [dirty.includes(address) ? "update" : "no-op"] } };
    return { address, errors: [], change } as unknown as Examined;
  });
  const now = textOf({ ...stack, ...rest, resource: { ...stack.resource, ...changed } });
  const found = targetsOf({ addresses, errors, text: textOf({ ...stack, ...rest }) }, now);
  return found && [...found].sort();
}

test("a round plans what changed, what was not clean, and all that depends on those", () => {
  expect(targets([], { aws_sqs_queue: { jobs: { name: "work" } } })).toEqual(["aws_sqs_queue.jobs"]);
  expect(targets(["aws_vpc.main"])).toEqual(["aws_instance.app", "aws_subnet.web", "aws_vpc.main"]);
});

test("the whole stack is planned if a resource left it, a local passes a value on, or the plan failed as a whole", () => {
  expect(targets([], { aws_sqs_queue: {} })).toBeUndefined();
  expect(targets(["aws_sqs_queue.jobs"], {}, { locals: { arn: "${aws_sqs_queue.jobs.arn}" } })).toBeUndefined();
  expect(targets(["aws_sqs_queue.jobs"], {}, {}, [{ code: "plan-failed" } as never])).toBeUndefined();
});
