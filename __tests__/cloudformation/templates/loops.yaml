Transform: AWS::LanguageExtensions
Parameters:
  Teams: { Type: CommaDelimitedList, Default: "Red,Blue", AllowedPattern: '\p{Upper}\p{Lower}+' }
  Environment: { Type: String, Default: prod, AllowedValues: [dev, prod] }
  Size: { Type: Number, Default: 2, MinValue: 1, MaxValue: 9 }
  Label:
    Type: String
    Default: "a${b}"
    MaxLength: 5
    AllowedPattern: "(?i)A.*"
    ConstraintDescription: It starts with an A.
Rules:
  BigInProd:
    RuleCondition: !Equals [!Ref Environment, prod]
    Assertions:
      - Assert: !Not [!Contains [["1"], !Ref Size]]
        AssertDescription: Production needs two.
      - Assert: !Not [!Equals [!Ref Environment, dev]]
  KnownTeams:
    Assertions:
      - Assert: !EachMemberIn [!Ref Teams, [Red, Blue, Green]]
      - Assert: !EachMemberIn [!RefAll "AWS::EC2::VPC::Id", [vpc-1]]
Conditions:
  IsProd: !Equals [!Ref Environment, prod]
Mappings:
  Delays: { Red: { Seconds: 7 } }
Resources:
  Watcher:
    Type: AWS::SSM::Parameter
    DeletionPolicy: !If [IsProd, Delete, Retain]
    Properties: { Name: /red, Type: String, Value: !GetAtt RedQueue.QueueName }
  Fn::ForEach::Teams:
    - Team
    - !Ref Teams
    - ${Team}Queue:
        Type: AWS::SQS::Queue
        Properties:
          QueueName: !Sub jobs-${Team}
          DelaySeconds: !FindInMap [Delays, !Ref Team, Seconds, DefaultValue: !Ref Size]
          VisibilityTimeout: !FindInMap [Delays, !Ref Team, Seconds, DefaultValue: !Ref AWS::NoValue]
          Tags: [{ Key: Account, Value: !Sub "${AWS::AccountId}" }, { Key: Label, Value: !Ref Label }]
      ${Team}Group:
        Type: AWS::IAM::Group
        Condition: IsProd
      Fn::ForEach::Hosts:
        - Host
        - [a.example, b.example]
        - ${Team}Link&{Host}:
            Type: AWS::SSM::Parameter
            Properties:
              Name: !Sub /${Team}/&{Host}/${Host}
              Type: String
              Value: { "Fn::GetAtt": [!Sub "${Team}Queue", QueueName] }
Outputs:
  Fn::ForEach::Urls:
    - Name
    - !Ref Teams
    - ${Name}Url:
        Value: { Ref: !Sub "${Name}Queue" }
