Transform: AWS::LanguageExtensions
Parameters:
  Environment: { Type: String, Default: prod, AllowedValues: [dev, prod] }
Conditions:
  IsProd: !Equals [!Ref Environment, prod]
Resources:
  Alerts:
    Type: AWS::SNS::Topic
  Orders:
    Type: AWS::CloudFormation::Stack
    DependsOn: Alerts
    Properties:
      TemplateURL: worker.yaml
      Parameters: { Delay: 5, Topic: !Ref Alerts, Environment: !Ref Environment, Greeting: swordfish-1234 }
  Refunds:
    Type: AWS::CloudFormation::Stack
    Condition: IsProd
    DependsOn: Orders
    Properties:
      TemplateURL: ./worker.yaml
      Parameters: { Topic: !Ref Alerts, Environment: dev }
  Pointer:
    Type: AWS::SSM::Parameter
    DependsOn: Refunds
    Properties: { Name: /orders/name, Type: String, Value: !GetAtt Orders.Outputs.Label }
Outputs:
  Queue: { Value: !GetAtt Orders.Outputs.QueueArn }
  Spare: { Condition: IsProd, Value: !Sub "${Orders.Outputs.SpareArn}" }
