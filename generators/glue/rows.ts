import { awsDefault, beingDeleted, defineListed, defineUnlisted } from "../kit";

const glue = { service: "glue", api: "glue" };

// The provider's read does not hide the password.
export const connection = defineListed({
  type: "aws_glue_connection",
  ...glue,
  operation: "GetConnections",
  input: { HidePassword: true },
  items: "ConnectionList",
  id: "{account}:{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "arn:{partition}:glue:{region}:{account}:connection/{Name}" },
  readsSecret: true,
});

export const classifier = defineListed({
  type: "aws_glue_classifier",
  ...glue,
  operation: "GetClassifiers",
  items: [
    "Classifiers.CsvClassifier",
    "Classifiers.GrokClassifier",
    "Classifiers.JsonClassifier",
    "Classifiers.XMLClassifier",
  ],
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}" },
});

export const workflow = defineListed({
  type: "aws_glue_workflow",
  ...glue,
  operation: "ListWorkflows",
  input: { MaxResults: 25 },
  items: "Workflows",
  id: "{item}",
  name: "{item}",
  exposes: { name: "{item}", arn: "arn:{partition}:glue:{region}:{account}:workflow/{item}" },
  arn: { kind: "glue:workflow", id: "{rest}" },
});

export const securityConfiguration = defineListed({
  type: "aws_glue_security_configuration",
  ...glue,
  operation: "GetSecurityConfigurations",
  items: "SecurityConfigurations",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}" },
});

export const encryptionSettings = defineListed({
  type: "aws_glue_data_catalog_encryption_settings",
  ...glue,
  operation: "GetDataCatalogEncryptionSettings",
  items: "DataCatalogEncryptionSettings",
  id: "{account}",
  name: "catalog",
  rules: [
    {
      when: {
        not: {
          any: [
            { field: "EncryptionAtRest.CatalogEncryptionMode", differs: "DISABLED" },
            { field: "ConnectionPasswordEncryption.ReturnConnectionPasswordEncrypted", equals: true },
          ],
        },
      },
      verdict: awsDefault("encryption is off"),
    },
  ],
});

// There is one in each region, and the provider keeps the region as its id.
export const resourcePolicy = defineListed({
  type: "aws_glue_resource_policy",
  ...glue,
  operation: "GetResourcePolicy",
  noneOn: ["EntityNotFoundException"],
  exists: { present: "PolicyInJson" },
  id: "{region}",
  name: "catalog",
});

export const registry = defineListed({
  type: "aws_glue_registry",
  ...glue,
  operation: "ListRegistries",
  input: { MaxResults: 100 },
  items: "Registries",
  id: "{RegistryArn}",
  name: "{RegistryName}",
  exposes: { arn: "{RegistryArn}" },
  rules: [{ when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
  arn: { kind: "glue:registry", id: "{arn}" },
});

export const schema = defineListed({
  type: "aws_glue_schema",
  ...glue,
  parents: [registry],
  operation: "ListSchemas",
  input: { RegistryId: { RegistryArn: "{parent.RegistryArn}" }, MaxResults: 100 },
  items: "Schemas",
  id: "{SchemaArn}",
  name: "{SchemaName}",
  exposes: { arn: "{SchemaArn}" },
  rules: [{ when: { field: "SchemaStatus", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
  arn: { kind: "glue:schema", id: "{arn}" },
});

// With no database named, the whole catalog is searched.
export const userDefinedFunction = defineListed({
  type: "aws_glue_user_defined_function",
  ...glue,
  operation: "GetUserDefinedFunctions",
  input: { Pattern: ".*" },
  items: "UserDefinedFunctions",
  id: "{account}:{DatabaseName}:{FunctionName}",
  name: "{FunctionName}",
  exposes: { arn: "arn:{partition}:glue:{region}:{account}:userDefinedFunction/{DatabaseName}/{FunctionName}" },
});

export const dataQualityRuleset = defineListed({
  type: "aws_glue_data_quality_ruleset",
  ...glue,
  operation: "ListDataQualityRulesets",
  items: "Rulesets",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "arn:{partition}:glue:{region}:{account}:dataQualityRuleset/{Name}" },
});

export const mlTransform = defineListed({
  type: "aws_glue_ml_transform",
  ...glue,
  operation: "GetMLTransforms",
  items: "Transforms",
  id: "{TransformId}",
  name: "{Name}",
  exposes: { id: "{TransformId}", arn: "arn:{partition}:glue:{region}:{account}:mlTransform/{TransformId}" },
  rules: [{ when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_glue_catalog_table_optimizer: "AWS has no listing. Finding them would take three calls for each table.",
  aws_glue_dev_endpoint: "Development endpoints run only on Glue 0.9 and 1.0, whose life AWS has ended.",
  aws_glue_partition: "Partitions are a table's data, and there may be millions of them.",
  aws_glue_partition_index: "The partition_index blocks of aws_glue_catalog_table hold it.",
});
