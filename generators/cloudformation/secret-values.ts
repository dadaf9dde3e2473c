interface Option {
  readonly prop: string;
  readonly kind: "boolean" | "number" | "string";
  readonly otherwise?: boolean;
}

/** The properties of `GenerateSecretString`, as the arguments of the data source that draws a password. */
export const generatedSecret: Readonly<Record<string, Option>> = {
  PasswordLength: { prop: "passwordLength", kind: "number" },
  ExcludeCharacters: { prop: "excludeCharacters", kind: "string" },
  ExcludeLowercase: { prop: "excludeLowercase", kind: "boolean" },
  ExcludeNumbers: { prop: "excludeNumbers", kind: "boolean" },
  ExcludePunctuation: { prop: "excludePunctuation", kind: "boolean" },
  ExcludeUppercase: { prop: "excludeUppercase", kind: "boolean" },
  IncludeSpace: { prop: "includeSpace", kind: "boolean" },
  RequireEachIncludedType: { prop: "requireEachIncludedType", kind: "boolean", otherwise: true },
};

type Facts = Readonly<Record<string, { readonly attribute: string } | { readonly text: string }>>;

const endpoint: Facts = { host: { attribute: "Endpoint.Address" }, port: { attribute: "Endpoint.Port" } };
const database: Facts = { ...endpoint, engine: { attribute: "Engine" }, dbname: { attribute: "DatabaseName" } };
const documents: Facts = { engine: { text: "mongo" }, host: { attribute: "Endpoint" }, port: { attribute: "Port" } };

/** The keys that a target attachment adds to a secret, by the target's type. */
export const targetFacts: Readonly<Record<string, Facts>> = {
  "AWS::RDS::DBInstance": { ...database, dbInstanceIdentifier: { attribute: "Ref" } },
  "AWS::RDS::DBCluster": { ...database, dbClusterIdentifier: { attribute: "Ref" } },
  "AWS::Redshift::Cluster": { ...database, engine: { text: "redshift" }, dbClusterIdentifier: { attribute: "Ref" } },
  "AWS::DocDB::DBInstance": { ...documents, dbInstanceIdentifier: { attribute: "Ref" } },
  "AWS::DocDB::DBCluster": { ...documents, dbClusterIdentifier: { attribute: "Ref" } },
};
