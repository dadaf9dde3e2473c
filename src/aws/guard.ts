const readVerb = /^(Describe|List|Get|BatchGet|BatchDescribe|Head)[A-Z]/;

/** Reads that start with other verbs. Each is named in full, since not every `Search` or `Select` is harmless. */
const otherReads = new Set([
  "AdminListGroupsForUser",
  "SearchLocalGatewayRoutes",
  "SearchProductsAsAdmin",
  "SearchProvisionedProducts",
  "SearchVocabularies",
  "SearchTransitGatewayMulticastGroups",
  "SearchTransitGatewayRoutes",
  "SelectAggregateResourceConfig",
  "SelectResourceConfig",
  "ViewBilling",
]);

/** Reads that hand out a secret or a credential. */
const secretRead =
  /^(Batch)?Get\w*(Credentials|Token|SecretValue|Password|PasswordData)((For|With)\w+)?$|^(GetObject|DescribeUserPoolClient)$/;

/** Inputs that make a harmless read return a secret. */
const revealingInputs = new Set(["WithDecryption", "includeValue", "includeValues"]);

/** Throws unless the call only reads, and reads no secret's value. */
export function admitOnlyReads(operation: string, input: object): void {
  if (!readVerb.test(operation) && !otherReads.has(operation))
    throw new Error(`Refused ${operation}: this tool only reads from AWS`);
  const revealing = Object.entries(input).some(([name, value]) => value && revealingInputs.has(name));
  if (revealing || secretRead.test(operation))
    throw new Error(`Refused ${operation}: it would return a secret's value`);
}
