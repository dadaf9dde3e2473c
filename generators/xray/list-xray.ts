import { paginateGetSamplingRules, XRayClient } from "@aws-sdk/client-xray";
import { defineListing, listAll, ownedBy } from "../kit";

export const samplingRule = defineListing({
  type: "aws_xray_sampling_rule",
  service: "xray",
  permissions: ["xray:GetSamplingRules"],
  list: (aws) =>
    listAll(aws.client(XRayClient), paginateGetSamplingRules, {}, (page) =>
      page.SamplingRuleRecords?.flatMap(({ SamplingRule }) => SamplingRule ?? []),
    ),
  importId: ({ RuleName }) => RuleName,
  owner: ({ RuleName }) =>
    RuleName === "Default" ? ownedBy("AWS", "the rule Default can be neither made nor deleted") : undefined,
  identify: ({ RuleName }) => ({ name: RuleName }),
  terraformer: "xray",
});
