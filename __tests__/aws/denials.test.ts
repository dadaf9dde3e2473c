import { CallError, verdictOf } from "../../src/aws/call";
import { readingOf } from "../../src/terraform/isolate";

const refused = (action: string, context: string) =>
  `User: arn:aws:sts::111122223333:assumed-role/Reader/run-17 is not authorized to perform: ${action} on resource: * ${context}`;
const list = (context: string) => refused("sqs:listqueues", context);
const policy = "arn:aws:organizations::1:policy/o-a/service_control_policy/p-b";

// The forms are those of "Troubleshoot access denied error messages" in the IAM User Guide.
test.each([
  [list("because no identity-based policy allows the sqs:listqueues action"), /^the credentials need sqs:ListQueues$/],
  [
    list("with an explicit deny in a service control policy"),
    /^a service control policy forbids sqs:ListQueues; no grant/,
  ],
  [
    list(`with an explicit deny in a service control policy: ${policy}. Encoded message: x`),
    /ListQueues \(arn:\S+p-b\);/,
  ],
  [list("because no service control policy allows the action"), /^no service control policy allows sqs:ListQueues;/],
  [list("with an explicit deny in a resource control policy"), /^a resource control policy forbids/],
  [list("with an explicit deny in an identity-based policy"), /^an identity-based policy forbids/],
  [list("with an explicit deny in a resource-based policy"), /^a resource-based policy forbids/],
  [list("because no VPC endpoint policy allows the action"), /^no VPC endpoint policy allows/],
  [list("because no permissions boundary allows the action"), /^no permissions boundary allows/],
  [list("because no session policy allows the action"), /^no session policy allows/],
  [list("with an explicit deny"), /^a policy forbids sqs:ListQueues/],
  [refused("kms:Decrypt", "because no identity-based policy allows it"), /need kms:Decrypt \(for sqs:ListQueues\)$/],
  ["Access Denied", /^the credentials need sqs:ListQueues$/],
  [
    "arn:aws:sts::1:assumed-role/Reader/run-17 lacks a Lake Formation grant",
    /AWS said: … lacks a Lake Formation grant$/,
  ],
])("the denial %j keeps its reason, and not the session's name", (message, expected) => {
  const { reason, ...rest } = verdictOf(new CallError("sqs:ListQueues", { name: "AccessDeniedException", message }));
  expect(rest).toEqual({ kind: "failed", code: "denied" });
  expect(reason.replace(/^denied: /, "")).toMatch(expected);
  expect(reason).not.toContain("run-17");
});

test("a denial that names a policy is one under any error name, and from the provider too", () => {
  const message = list("with an explicit deny in a service control policy");
  const reason = expect.stringContaining("a service control policy forbids sqs:");
  expect(verdictOf(new CallError("sqs:ListQueues", { name: "ClientException", message }))).toMatchObject({
    code: "denied",
    reason,
  });
  expect(readingOf({ message: `operation error SQS: ListQueues, StatusCode: 403, ${message}` })).toMatchObject({
    reason,
  });
});
