import { awsDefault, defineListed, ownedBy } from "../kit";

const lake = { service: "lakeformation", api: "lakeformation" };

export const settings = defineListed({
  type: "aws_lakeformation_data_lake_settings",
  ...lake,
  operation: "GetDataLakeSettings",
  items: "DataLakeSettings",
  id: "{account}",
  name: "catalog",
  rules: [
    {
      when: {
        all: [
          { absent: "DataLakeAdmins" },
          { absent: "ReadOnlyAdmins" },
          { absent: "TrustedResourceOwners" },
          { present: "CreateDatabaseDefaultPermissions" },
          { present: "CreateTableDefaultPermissions" },
          { not: { field: "AllowExternalDataFiltering", equals: true } },
          { not: { field: "AllowFullTableExternalDataAccess", equals: true } },
        ],
      },
      verdict: awsDefault("it names no administrator, and leaves access to IAM"),
    },
  ],
});

export const tag = defineListed({
  type: "aws_lakeformation_lf_tag",
  ...lake,
  operation: "ListLFTags",
  items: "LFTags",
  id: "{CatalogId ?? account}:{TagKey}",
  name: "{TagKey}",
  rules: [
    {
      when: { field: "CatalogId", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const tagExpression = defineListed({
  type: "aws_lakeformation_lf_tag_expression",
  ...lake,
  operation: "ListLFTagExpressions",
  items: "LFTagExpressions",
  id: "{Name},{CatalogId ?? account}",
  name: "{Name}",
});

export const dataCellsFilter = defineListed({
  type: "aws_lakeformation_data_cells_filter",
  ...lake,
  operation: "ListDataCellsFilter",
  items: "DataCellsFilters",
  id: "{DatabaseName},{Name},{TableCatalogId},{TableName}",
  name: "{Name}",
  rules: [
    {
      when: { not: { field: "TableCatalogId", prefix: "{account}" } },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const identityCenter = defineListed({
  type: "aws_lakeformation_identity_center_configuration",
  ...lake,
  operation: "DescribeLakeFormationIdentityCenterConfiguration",
  noneOn: ["EntityNotFoundException"],
  exists: { present: "InstanceArn" },
  id: "{account}",
  name: "catalog",
});
