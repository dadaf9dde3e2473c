import { defineListed, ownedBy } from "../kit";
import { endedBy } from "../vpc/row-parts";

const fms = {
  service: "fms",
  api: "fms",
  noneOn: [
    { name: "AccessDeniedException", message: /not currently delegated|no default admin/i },
    "ResourceNotFoundException",
  ],
};

export const policy = defineListed({
  type: "aws_fms_policy",
  ...fms,
  operation: "ListPolicies",
  items: "PolicyList",
  id: "{PolicyId}",
  name: "{PolicyName}",
  exposes: { id: "{PolicyId}", arn: "{PolicyArn}" },
  rules: [
    {
      when: { field: "PolicyStatus", equals: "OUT_OF_ADMIN_SCOPE" },
      verdict: ownedBy("another administrator", "it is out of this one's scope"),
    },
  ],
});

export const resourceSet = defineListed({
  type: "aws_fms_resource_set",
  ...fms,
  operation: "ListResourceSets",
  items: "ResourceSets",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}" },
});

export const adminAccount = defineListed({
  type: "aws_fms_admin_account",
  ...fms,
  operation: "GetAdminAccount",
  scope: "global",
  regions: ["us-east-1"],
  exists: { present: "AdminAccount" },
  detail: { api: "organizations", operation: "DescribeOrganization", input: {} },
  id: "{AdminAccount}",
  name: "firewall manager",
  rules: [
    endedBy("RoleStatus"),
    {
      when: { field: "detail.Organization.MasterAccountId", differs: "{account}" },
      verdict: ownedBy("the management account", "only that account names the administrator"),
    },
  ],
});
