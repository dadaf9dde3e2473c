import { awsDefault, defineListed, ownedBy } from "../kit";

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
});
