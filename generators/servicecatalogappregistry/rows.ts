import { defineListed, ownedBy } from "../kit";

const appRegistry = { service: "servicecatalogappregistry", api: "servicecatalog-appregistry" };
const named = { ...appRegistry, id: "{id}", name: "{name}", exposes: { id: "{id}", arn: "{arn}" } };
const shared = {
  when: { not: { field: "arn", prefix: "arn:{partition}:servicecatalog:{region}:{account}:" } },
  verdict: ownedBy("another account", "it is shared with this one"),
};
const createdByService = {
  when: { present: "createdBy" },
  verdict: ownedBy("another service", "its createdBy names that service"),
};

export const application = defineListed({
  type: "aws_servicecatalogappregistry_application",
  ...named,
  operation: "ListApplications",
  items: "applications",
  rules: [shared],
});

export const attributeGroup = defineListed({
  type: "aws_servicecatalogappregistry_attribute_group",
  ...named,
  operation: "ListAttributeGroups",
  items: "attributeGroups",
  rules: [shared, createdByService],
});

export const association = defineListed({
  type: "aws_servicecatalogappregistry_attribute_group_association",
  ...appRegistry,
  parents: [application],
  operation: "ListAttributeGroupsForApplication",
  input: { application: "{parent.id}" },
  items: "attributeGroupsDetails",
  id: "{parent.id},{id}",
  suffix: "{name}",
  rules: [createdByService],
});
