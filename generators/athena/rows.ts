import { awsDefault, beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const athena = { service: "athena", api: "athena" };

export const workgroup = defineListed({
  type: "aws_athena_workgroup",
  ...athena,
  operation: "ListWorkGroups",
  items: "WorkGroups",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "arn:{partition}:athena:{region}:{account}:workgroup/{Name}" },
  detail: { operation: "GetWorkGroup", input: { WorkGroup: "{Name}" } },
  rules: [
    {
      when: {
        all: [
          { field: "Name", equals: "primary" },
          { absent: "detail.WorkGroup.Configuration.ResultConfiguration.OutputLocation" },
          { absent: "detail.WorkGroup.Configuration.BytesScannedCutoffPerQuery" },
        ],
      },
      verdict: awsDefault("it is the workgroup named primary, with no result location and no scan limit"),
    },
  ],
  stock: { "configuration.engine_version": { selected_engine_version: "AUTO" } },
  arn: { kind: "athena:workgroup", id: "{rest}" },
  cloudFormation: "AWS::Athena::WorkGroup",
});

export const namedQuery = defineListed({
  type: "aws_athena_named_query",
  ...athena,
  parents: [workgroup],
  operation: "ListNamedQueries",
  input: { WorkGroup: "{parent.Name}" },
  items: "NamedQueryIds",
  detail: { operation: "GetNamedQuery", input: { NamedQueryId: "{item}" } },
  id: "{item}",
  name: "{detail.NamedQuery.Name}",
});

export const dataCatalog = defineListed({
  type: "aws_athena_data_catalog",
  ...athena,
  operation: "ListDataCatalogs",
  items: "DataCatalogsSummary",
  id: "{CatalogName}",
  name: "{CatalogName}",
  rules: [
    { when: { field: "CatalogName", equals: "AwsDataCatalog" }, verdict: ownedBy("AWS", "it is named AwsDataCatalog") },
  ],
  arn: { kind: "athena:datacatalog", id: "{rest}" },
});

export const preparedStatement = defineListed({
  type: "aws_athena_prepared_statement",
  ...athena,
  parents: [workgroup],
  operation: "ListPreparedStatements",
  input: { WorkGroup: "{parent.Name}" },
  noneOn: [{ name: "InvalidRequestException", message: /spark/i }],
  items: "PreparedStatements",
  id: "{parent.Name}/{StatementName}",
  name: "{StatementName}",
});

export const capacityReservation = defineListed({
  type: "aws_athena_capacity_reservation",
  ...athena,
  operation: "ListCapacityReservations",
  items: "CapacityReservations",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "arn:{partition}:athena:{region}:{account}:capacity-reservation/{Name}" },
  rules: [{ when: { field: "Status", equals: ["CANCELLING", "CANCELLED"] }, verdict: beingDeleted("it is cancelled") }],
});

export const unlisted = defineUnlisted({
  aws_athena_database: "It is a database of the Glue catalog, and is imported as an aws_glue_catalog_database.",
});
