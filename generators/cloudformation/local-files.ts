/** The properties that may name a local file, which `aws cloudformation package` or `sam package` would upload. */

/** The property that names a code package, and the provider's argument that takes a local zip file. */
export const packageProperties: Readonly<Record<string, { readonly property: string; readonly argument: string }>> = {
  "AWS::Lambda::Function": { property: "Code", argument: "filename" },
  "AWS::Lambda::LayerVersion": { property: "Content", argument: "filename" },
};

export interface InlineProperty {
  /** The property that can hold the file's content instead. */
  readonly inline: string;
  /** The file is JSON or YAML, and not plain text. */
  readonly isDocument?: true;
}

const resolverFiles = {
  CodeS3Location: { inline: "Code" },
  RequestMappingTemplateS3Location: { inline: "RequestMappingTemplate" },
  ResponseMappingTemplateS3Location: { inline: "ResponseMappingTemplate" },
};

export const fileProperties: Readonly<Record<string, Readonly<Record<string, InlineProperty>>>> = {
  "AWS::ApiGateway::RestApi": { BodyS3Location: { inline: "Body", isDocument: true } },
  "AWS::ApiGatewayV2::Api": { BodyS3Location: { inline: "Body", isDocument: true } },
  "AWS::AppSync::FunctionConfiguration": resolverFiles,
  "AWS::AppSync::GraphQLSchema": { DefinitionS3Location: { inline: "Definition" } },
  "AWS::AppSync::Resolver": resolverFiles,
  "AWS::StepFunctions::StateMachine": { DefinitionS3Location: { inline: "Definition", isDocument: true } },
};

/** The files for which `sam build` would install dependencies or compile. */
export const buildManifests =
  /^(requirements\.txt|package\.json|Gemfile|pom\.xml|build\.gradle(\.kts)?|go\.mod|Cargo\.toml|.+\.[cf]sproj|Makefile)$/;
