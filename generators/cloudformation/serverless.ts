/** What the converter needs to know of SAM, and of the resources that its translator makes. */

export const serverlessTransform = "AWS::Serverless-2016-10-31";

export const serverlessTypes = {
  function: "AWS::Serverless::Function",
  application: "AWS::Serverless::Application",
} as const;

/** Where a SAM resource may name a local file. The translator takes only S3 there. `*` stands for any key. */
export const serverlessFilePaths: Readonly<Record<string, readonly string[]>> = {
  "AWS::Serverless::Api": ["DefinitionUri"],
  "AWS::Serverless::Function": ["CodeUri"],
  "AWS::Serverless::GraphQLApi": ["SchemaUri", "Functions.*.CodeUri", "Resolvers.*.*.CodeUri"],
  "AWS::Serverless::HttpApi": ["DefinitionUri"],
  "AWS::Serverless::LayerVersion": ["ContentUri"],
  "AWS::Serverless::StateMachine": ["DefinitionUri"],
};

export const translatedTypes = {
  restApi: "AWS::ApiGateway::RestApi",
  httpApi: "AWS::ApiGatewayV2::Api",
  deployment: "AWS::ApiGateway::Deployment",
  layer: "AWS::Lambda::LayerVersion",
  stateMachine: "AWS::StepFunctions::StateMachine",
} as const;

/** Why an application from the Serverless Application Repository is not converted. */
export const repositoryApplicationReason =
  "its template is in the Serverless Application Repository; write an aws_serverlessapplicationrepository_cloudformation_stack";
