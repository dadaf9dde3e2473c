import { defineSeeds } from "../rig/seeds";

// moto cannot list the tags of an object that has none.
const Tags = [{ Key: "team", Value: "data" }];

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "athena CreateWorkGroup",
      input: { Name: "reports", Description: "Monthly", Tags, Configuration: { EnforceWorkGroupConfiguration: true } },
      type: "aws_athena_workgroup",
      holds: { description: "Monthly" },
    },
    {
      call: "athena CreateNamedQuery",
      input: { Name: "totals", Database: "sales", QueryString: "SELECT 1", WorkGroup: "reports" },
      type: "aws_athena_named_query",
      holds: { query: "SELECT 1" },
    },
    {
      call: "athena CreateDataCatalog",
      input: { Name: "lake", Type: "GLUE", Description: "Lake", Tags, Parameters: { "catalog-id": "{{account}}" } },
      type: "aws_athena_data_catalog",
      holds: { type: "GLUE" },
    },
    {
      call: "athena CreatePreparedStatement",
      input: { StatementName: "lookup", WorkGroup: "reports", QueryStatement: "SELECT ?" },
      type: "aws_athena_prepared_statement",
      holds: { query_statement: "SELECT ?" },
    },
    {
      call: "athena CreateCapacityReservation",
      input: { Name: "nightly", TargetDpus: 24, Tags },
      type: "aws_athena_capacity_reservation",
      holds: { target_dpus: 24 },
    },
  ],
});
