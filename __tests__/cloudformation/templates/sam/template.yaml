Transform: AWS::Serverless-2016-10-31
Parameters:
  Stage: { Type: String, Default: live }
  Origin: { Type: String, Default: "https://shop.example.com" }
  ApiKey: { Type: String, NoEcho: true, Default: swordfish-1234 }
Globals:
  Function:
    Runtime: python3.12
    Handler: app.handler
    Timeout: 20
    CodeUri: api/
Resources:
  Orders:
    Type: AWS::Serverless::SimpleTable
  Jobs:
    Type: AWS::SQS::Queue
  Shared:
    Type: AWS::Serverless::LayerVersion
    Properties: { ContentUri: shared, RetentionPolicy: Retain }
  Front:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration: { AllowOrigins: [!Ref Origin], AllowMethods: [GET] }
  Api:
    Type: AWS::Serverless::Function
    Properties:
      Layers: [!Ref Shared]
      Environment:
        Variables: { TABLE: !Ref Orders, KEY: !Ref ApiKey }
      Policies:
        - DynamoDBCrudPolicy: { TableName: !Ref Orders }
        - AWSXrayWriteOnlyAccess
      Events:
        List: { Type: Api, Properties: { Path: /orders, Method: get } }
        Show: { Type: HttpApi, Properties: { ApiId: !Ref Front, Path: /show, Method: get } }
        Work: { Type: SQS, Properties: { Queue: !GetAtt Jobs.Arn, BatchSize: 5 } }
        Nightly: { Type: Schedule, Properties: { Schedule: rate(1 day) } }
  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      DefinitionUri: flow.asl.json
      DefinitionSubstitutions: { Worker: !GetAtt Api.Arn }
      Policies: [LambdaInvokePolicy: { FunctionName: !Ref Api }]
Outputs:
  Url:
    Value: !Sub https://${ServerlessRestApi}.execute-api.${AWS::Region}.amazonaws.com/Prod/${Stage}
