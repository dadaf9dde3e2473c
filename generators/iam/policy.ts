import { GetPolicyCommand, IAMClient } from "@aws-sdk/client-iam";
import type { IamPolicyConfig } from "@cdktf/provider-aws/lib/iam-policy";
import { defineGenerator, later, need, tagMap, waive, type Draft } from "../kit";
import { authorizationDetails, policyDocument } from "./listings";

export const policy = defineGenerator({
  type: "aws_iam_policy",
  service: "iam",
  scope: "global",
  permissions: ["iam:GetAccountAuthorizationDetails", "iam:GetPolicy"],
  list: (aws) => authorizationDetails(aws, "LocalManagedPolicy", (page) => page.Policies),
  importId: ({ Arn }) => Arn,
  glimpse: ({ Arn }) => ({ name: Arn?.split("/").at(-1), exposes: { arn: Arn } }),
  // Only GetPolicy gives the tags and is sure to give the description, whose absence would replace the policy.
  async read({ Arn, PolicyVersionList }, aws) {
    const { Policy } = await aws.client(IAMClient).send(new GetPolicyCommand({ PolicyArn: Arn }));
    const inForce = PolicyVersionList?.find(({ IsDefaultVersion }) => IsDefaultVersion);
    return { ...need(Policy, "Policy"), Document: need(inForce?.Document, "default version") };
  },
  identify: ({ PolicyName, Arn }) => ({ name: PolicyName, exposes: { arn: Arn } }),
  config: (policy): Draft<IamPolicyConfig, "aws_iam_policy"> => ({
    name: policy.PolicyName,
    namePrefix: waive("the name is written in full"),
    ...later({ delayAfterPolicyCreationInMs: waive("it only tells Terraform to wait") }),
    path: policy.Path,
    description: policy.Description,
    policy: policyDocument(policy.Document),
    tags: tagMap(policy.Tags),
  }),
  unreadWithout: { Path: "path" },
  // The data source searches AWS's own policies too, which are not listed. Their names start with a capital or "aws".
  lookup: {
    kind: "policy",
    by: { name: "{arn|last}" },
    when: { field: "arn", pattern: /\/(?!aws)[a-z][^/]*$/ },
    gives: ["arn"],
  },
  terraformer: "iam",
  cloudFormation: "AWS::IAM::ManagedPolicy",
});
