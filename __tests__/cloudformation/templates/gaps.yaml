Transform: OurMacro
Resources:
  Handler:
    Type: AWS::Serverless::Function
    Properties: { CodeUri: src/ }
  Seed:
    Type: Custom::Seed
    Properties: { ServiceToken: !GetAtt Handler.Arn }
  Plan:
    Type: AWS::IoTAnalytics::Channel
  Alerts:
    Type: AWS::SNS::Topic
    UpdatePolicy: { Anything: 1 }
    Properties:
      TopicName: alerts
      DisplayName: !GetAtt Seed.Name
      TopicNames: [near, miss]
      Tags:
        - { Key: Team, Value: ops, Colour: red }
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: jobs
      DelaySeconds: soon
  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: SOMETIMES
  Record:
    Type: AWS::Route53::RecordSet
    Properties: { Name: a.example.com, Type: A, TTL: 60, ResourceRecords: [192.0.2.1] }
