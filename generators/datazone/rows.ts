import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";

const datazone = { service: "datazone", api: "datazone" };

export const domain = defineListed({
  type: "aws_datazone_domain",
  ...datazone,
  operation: "ListDomains",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [
    {
      when: { not: { field: "arn", prefix: "arn:{partition}:datazone:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names another account"),
    },
    { when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its status says so") },
  ],
});

const ofDomain = { domainIdentifier: "{parent.id}" };

export const project = defineListed({
  type: "aws_datazone_project",
  ...datazone,
  parents: [domain],
  operation: "ListProjects",
  input: ofDomain,
  items: "items",
  id: "{domainId}:{id}",
  name: "{name}",
  exposes: { id: "{id}" },
  holdsData: true,
  rules: [{ when: { field: "projectStatus", equals: "DELETING" }, verdict: beingDeleted("its projectStatus says so") }],
});

export const blueprintConfiguration = defineListed({
  type: "aws_datazone_environment_blueprint_configuration",
  ...datazone,
  parents: [domain],
  operation: "ListEnvironmentBlueprintConfigurations",
  input: ofDomain,
  items: "items",
  id: "{domainId}/{environmentBlueprintId}",
  suffix: "{environmentBlueprintId}",
});

export const environmentProfile = defineListed({
  type: "aws_datazone_environment_profile",
  ...datazone,
  parents: [domain],
  operation: "ListEnvironmentProfiles",
  input: ofDomain,
  items: "items",
  noneOn: [{ name: "ValidationException", message: /not supported for domain version/i }],
  id: "{id},{domainId}",
  name: "{name}",
  exposes: { id: "{id}" },
});

export const environment = defineListed({
  type: "aws_datazone_environment",
  ...datazone,
  parents: [project],
  operation: "ListEnvironments",
  input: { domainIdentifier: "{parent.domainId}", projectIdentifier: "{parent.id}" },
  items: "items",
  id: "{domainId},{id}",
  name: "{name}",
  exposes: { id: "{id}" },
  holdsData: true,
  rules: [
    { when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its status says so") },
    {
      when: { absent: "environmentProfileId" },
      verdict: unsupported("it has no environment profile, which the provider requires"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_datazone_asset_type: "It is content of a domain's catalog, which AWS offers only through a search.",
  aws_datazone_form_type: "It is content of a domain's catalog, which AWS offers only through a search.",
  aws_datazone_glossary: "It is content of a domain's catalog, which AWS offers only through a search.",
  aws_datazone_glossary_term: "It is content of a domain's catalog, which AWS offers only through a search.",
  aws_datazone_user_profile:
    "DataZone makes one for each person or role that signs in, and offers them only through a search.",
});
