import { beingDeleted, defineListed, ownedBy } from "../kit";

const codeArtifact = { service: "codeartifact", api: "codeartifact" };

export const domain = defineListed({
  type: "aws_codeartifact_domain",
  ...codeArtifact,
  operation: "ListDomains",
  items: "domains",
  id: "{arn}",
  name: "{name}",
  exposes: { domain: "{name}", arn: "{arn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "owner", differs: "{account}" },
      verdict: ownedBy("another account", "its owner is not this account"),
    },
    { when: { field: "status", equals: "Deleted" }, verdict: beingDeleted("its status says so") },
  ],
});

export const domainPolicy = defineListed({
  type: "aws_codeartifact_domain_permissions_policy",
  ...codeArtifact,
  parents: [domain],
  operation: "GetDomainPermissionsPolicy",
  input: { domain: "{parent.name}", domainOwner: "{parent.owner}" },
  items: "policy",
  id: "{parent.arn}",
  suffix: "policy",
  noneOn: ["ResourceNotFoundException"],
});

export const repository = defineListed({
  type: "aws_codeartifact_repository",
  ...codeArtifact,
  operation: "ListRepositories",
  items: "repositories",
  id: "{arn}",
  name: "{name}",
  exposes: { repository: "{name}", arn: "{arn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "administratorAccount", differs: "{account}" },
      verdict: ownedBy("another account", "its administrator is not this account"),
    },
  ],
});

export const repositoryPolicy = defineListed({
  type: "aws_codeartifact_repository_permissions_policy",
  ...codeArtifact,
  parents: [repository],
  operation: "GetRepositoryPermissionsPolicy",
  input: { domain: "{parent.domainName}", domainOwner: "{parent.domainOwner}", repository: "{parent.name}" },
  items: "policy",
  id: "{parent.arn}",
  suffix: "policy",
  noneOn: ["ResourceNotFoundException"],
});
