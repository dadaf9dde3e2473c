import { awsDefault, defineListed } from "../kit";
import { publicRepository } from "./list-ecrpublic";

const ecr = { service: "ecr", api: "ecr" };
const ecrPublic = { service: "ecrpublic", api: "ecr-public" };

export const pullThroughCacheRule = defineListed({
  type: "aws_ecr_pull_through_cache_rule",
  ...ecr,
  operation: "DescribePullThroughCacheRules",
  items: "pullThroughCacheRules",
  id: "{ecrRepositoryPrefix}",
  name: "{ecrRepositoryPrefix}",
});

export const creationTemplate = defineListed({
  type: "aws_ecr_repository_creation_template",
  ...ecr,
  operation: "DescribeRepositoryCreationTemplates",
  items: "repositoryCreationTemplates",
  id: "{prefix}",
  name: "{prefix}",
});

export const registryPolicy = defineListed({
  type: "aws_ecr_registry_policy",
  ...ecr,
  operation: "GetRegistryPolicy",
  id: "{account}",
  name: "registry",
  noneOn: ["RegistryPolicyNotFoundException"],
  exists: { present: "policyText" },
});

export const scanning = defineListed({
  type: "aws_ecr_registry_scanning_configuration",
  ...ecr,
  operation: "GetRegistryScanningConfiguration",
  items: "scanningConfiguration",
  id: "{account}",
  name: "registry",
  rules: [
    {
      when: { all: [{ field: "scanType", equals: "BASIC" }, { absent: "rules" }] },
      verdict: awsDefault("it is basic scanning with no rules"),
    },
  ],
});

export const replication = defineListed({
  type: "aws_ecr_replication_configuration",
  ...ecr,
  operation: "DescribeRegistry",
  id: "{account}",
  name: "registry",
  exists: { present: "replicationConfiguration.rules" },
});

export const accountSetting = defineListed({
  type: "aws_ecr_account_setting",
  ...ecr,
  operation: "GetAccountSetting",
  input: [{ name: "BASIC_SCAN_TYPE_VERSION" }, { name: "REGISTRY_POLICY_SCOPE" }],
  id: "{name}",
  name: "{name|lower}",
  rules: [{ when: { field: "value", equals: ["AWS_NATIVE", "V2"] }, verdict: awsDefault("it has the default value") }],
});

export const publicRepositoryPolicy = defineListed({
  type: "aws_ecrpublic_repository_policy",
  ...ecrPublic,
  parents: [publicRepository],
  parentFields: ["repositoryName"],
  operation: "GetRepositoryPolicy",
  input: { repositoryName: "{parent.repositoryName}" },
  id: "{parent.repositoryName}",
  suffix: "policy",
  noneOn: ["RepositoryPolicyNotFoundException"],
  exists: { present: "policyText" },
});
