Description: A queue that listens to a topic.
Parameters:
  Delay: { Type: Number, Default: 0, MaxValue: 900 }
  Topic: { Type: String, AllowedPattern: "arn:.*" }
  Environment: { Type: String, AllowedValues: [dev, prod] }
  Greeting: { Type: String, Default: "1" }
Conditions:
  IsProd: !Equals [!Ref Environment, prod]
Resources:
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-${AWS::Region}
      DelaySeconds: !Ref Delay
  Spare:
    Type: AWS::SQS::Queue
    Condition: IsProd
  Listener:
    Type: AWS::SNS::Subscription
    Properties: { TopicArn: !Ref Topic, Protocol: sqs, Endpoint: !GetAtt Queue.Arn }
  Setting:
    Type: AWS::SSM::Parameter
    Properties: { Name: !Sub "/${AWS::StackName}/greeting", Type: String, Value: !Ref Greeting }
Outputs:
  QueueArn: { Value: !GetAtt Queue.Arn }
  SpareArn: { Condition: IsProd, Value: !GetAtt Spare.Arn }
  Label: { Value: !Ref Environment }
