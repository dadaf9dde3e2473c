import { CodeBuildClient, GetResourcePolicyCommand } from "@aws-sdk/client-codebuild";
import { defineListed, defineListing, defineUnlisted, unlessAbsent } from "../kit";
import { project } from "./list-codebuild";

const codeBuild = { service: "codebuild", api: "codebuild" };

export const fleet = defineListed({
  type: "aws_codebuild_fleet",
  ...codeBuild,
  operation: "ListFleets",
  items: "fleets",
  id: "{item}",
  name: "{item|after fleet/|before :}",
  exposes: { arn: "{item}" },
});

export const reportGroup = defineListed({
  type: "aws_codebuild_report_group",
  ...codeBuild,
  operation: "ListReportGroups",
  items: "reportGroups",
  id: "{item}",
  name: "{item|last}",
  exposes: { arn: "{item}" },
  holdsData: true,
});

export const webhook = defineListed({
  type: "aws_codebuild_webhook",
  ...codeBuild,
  parents: [project],
  parentFields: [""],
  operation: "BatchGetProjects",
  input: { names: ["{parent}"] },
  items: "projects",
  id: "{name}",
  suffix: "webhook",
  exists: { present: "webhook" },
});

export const resourcePolicy = defineListing<"aws_codebuild_resource_policy", string, string, unknown>({
  type: "aws_codebuild_resource_policy",
  service: "codebuild",
  permissions: ["codebuild:GetResourcePolicy"],
  parents: [project, reportGroup],
  async list(aws, parent) {
    // The import id of either parent is its ARN.
    const resourceArn = (typeof parent === "string" ? project : reportGroup).importId(parent, aws);
    const call = aws.client(CodeBuildClient).send(new GetResourcePolicyCommand({ resourceArn }));
    const reply = await unlessAbsent(call, "ResourceNotFoundException");
    return resourceArn && reply?.policy ? [resourceArn] : [];
  },
  importId: (resourceArn) => resourceArn,
  identify: () => ({ suffix: "policy" }),
});

export const unlisted = defineUnlisted({
  aws_codebuild_source_credential: "It is a token that AWS never returns, and giving the provider one replaces it.",
});
