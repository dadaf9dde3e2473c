import { defineListed, ownedBy } from "../kit";

const permissions = { service: "verifiedpermissions", api: "verifiedpermissions" };

export const store = defineListed({
  type: "aws_verifiedpermissions_policy_store",
  ...permissions,
  operation: "ListPolicyStores",
  items: "policyStores",
  id: "{policyStoreId}",
  name: "{description ?? policyStoreId}",
  exposes: { id: "{policyStoreId}", arn: "{arn}" },
  holdsData: true,
});

const ofStore = { ...permissions, parents: [store], input: { policyStoreId: "{parent.policyStoreId}" } };

export const schema = defineListed({
  type: "aws_verifiedpermissions_schema",
  ...ofStore,
  operation: "GetSchema",
  noneOn: ["ResourceNotFoundException"],
  exists: { field: "schema", pattern: /"/ },
  id: "{parent.policyStoreId}",
});

export const policy = defineListed({
  type: "aws_verifiedpermissions_policy",
  ...ofStore,
  operation: "ListPolicies",
  items: "policies",
  id: "{policyId},{policyStoreId}",
  suffix: "{definition.static.description ?? policyId}",
  rules: [
    {
      when: { field: "policyType", equals: "TEMPLATE_LINKED" },
      verdict: ownedBy("the application", "applications link policies to templates as they grant access"),
    },
  ],
});

export const template = defineListed({
  type: "aws_verifiedpermissions_policy_template",
  ...ofStore,
  operation: "ListPolicyTemplates",
  items: "policyTemplates",
  id: "{policyStoreId}:{policyTemplateId}",
  suffix: "{description ?? policyTemplateId}",
  exposes: { policy_template_id: "{policyTemplateId}" },
});

export const identitySource = defineListed({
  type: "aws_verifiedpermissions_identity_source",
  ...ofStore,
  operation: "ListIdentitySources",
  items: "identitySources",
  id: "{policyStoreId}:{identitySourceId}",
  suffix: "{principalEntityType}",
});
