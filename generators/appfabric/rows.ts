import { defineListed, defineUnlisted } from "../kit";

const appfabric = { service: "appfabric", api: "appfabric" };

export const appBundle = defineListed({
  type: "aws_appfabric_app_bundle",
  ...appfabric,
  operation: "ListAppBundles",
  items: "appBundleSummaryList",
  id: "{arn}",
  name: "{arn|last}",
  exposes: { arn: "{arn}" },
});

export const ingestion = defineListed({
  type: "aws_appfabric_ingestion",
  ...appfabric,
  parents: [appBundle],
  operation: "ListIngestions",
  input: { appBundleIdentifier: "{parent.arn}" },
  items: "ingestions",
  id: "{parent.arn},{arn}",
  name: "{app}-{tenantId}",
  exposes: { arn: "{arn}" },
});

export const ingestionDestination = defineListed({
  type: "aws_appfabric_ingestion_destination",
  ...appfabric,
  parents: [ingestion],
  operation: "ListIngestionDestinations",
  input: { appBundleIdentifier: "{parent.parent.arn}", ingestionIdentifier: "{parent.arn}" },
  items: "ingestionDestinations",
  id: "{parent.parent.arn},{parent.arn},{arn}",
  exposes: { arn: "{arn}" },
  suffix: "{arn|last}",
});

export const unlisted = defineUnlisted({
  aws_appfabric_app_authorization: "AWS does not return its block of credentials, which the provider requires.",
});
