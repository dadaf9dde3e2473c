import { defineListed, defineUnlisted, ownedBy } from "../kit";

const amplify = { service: "amplify", api: "amplify" };

export const app = defineListed({
  type: "aws_amplify_app",
  ...amplify,
  operation: "ListApps",
  items: "apps",
  id: "{appId}",
  name: "{name}",
  exposes: { id: "{appId}", arn: "{appArn}" },
  tags: "tags",
});

export const branch = defineListed({
  type: "aws_amplify_branch",
  ...amplify,
  parents: [app],
  operation: "ListBranches",
  input: { appId: "{parent.appId}" },
  items: "branches",
  id: "{parent.appId}/{branchName}",
  suffix: "{branchName}",
  exposes: { arn: "{branchArn}" },
  tags: "tags",
  rules: [
    {
      when: { field: "stage", equals: "PULL_REQUEST" },
      verdict: ownedBy("Amplify", "it is the preview of a pull request"),
    },
  ],
});

export const backendEnvironment = defineListed({
  type: "aws_amplify_backend_environment",
  ...amplify,
  parents: [app],
  operation: "ListBackendEnvironments",
  input: { appId: "{parent.appId}" },
  items: "backendEnvironments",
  id: "{parent.appId}/{environmentName}",
  suffix: "{environmentName}",
  exposes: { arn: "{backendEnvironmentArn}" },
});

export const domainAssociation = defineListed({
  type: "aws_amplify_domain_association",
  ...amplify,
  parents: [app],
  operation: "ListDomainAssociations",
  input: { appId: "{parent.appId}" },
  items: "domainAssociations",
  id: "{parent.appId}/{domainName}",
  suffix: "{domainName}",
  exposes: { arn: "{domainAssociationArn}" },
});

export const unlisted = defineUnlisted({
  aws_amplify_webhook: "The listing returns a secret: the URL with the token that starts a build.",
});
