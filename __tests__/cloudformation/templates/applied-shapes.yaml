Parameters:
  Policies:
    Type: CommaDelimitedList
    Default: arn:aws:iam::aws:policy/ReadOnlyAccess,arn:aws:iam::aws:policy/SecurityAudit
  Stage: { Type: String, Default: test }
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      ManagedPolicyArns: !Ref Policies
      Policies:
        - PolicyName: logs
          PolicyDocument: { Version: "2012-10-17", Statement: [{ Effect: Allow, Action: "logs:*", Resource: "*" }] }
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Principal: { Service: lambda.amazonaws.com }, Action: sts:AssumeRole }]
  Alerts:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: !Join ["-", [alerts, !Select [2, !Split ["/", !Ref AWS::StackId]]]]
  Handler:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: handler
      Runtime: nodejs20.x
      Handler: index.handler
      Role: !GetAtt Role.Arn
      Code:
        ZipFile: !Sub 'exports.handler = () => "${Stage} ${Alerts}";'
  Version:
    Type: AWS::Lambda::Version
    Properties: { FunctionName: !Ref Handler }
  Live:
    Type: AWS::Lambda::Alias
    Properties: { Name: live, FunctionName: !Ref Handler, FunctionVersion: !GetAtt Version.Version }
  MayCallLive:
    Type: AWS::Lambda::Permission
    Properties: { FunctionName: !Ref Live, Action: lambda:InvokeFunction, Principal: sns.amazonaws.com }
  MayCallByArn:
    Type: AWS::Lambda::Permission
    DependsOn: Live
    Properties: { FunctionName: !Sub "${Handler.Arn}:live", Action: lambda:InvokeFunction, Principal: s3.amazonaws.com }
  Retries:
    Type: AWS::Lambda::EventInvokeConfig
    DependsOn: Live
    Properties: { FunctionName: !Ref Handler, Qualifier: live, MaximumRetryAttempts: 1, DestinationConfig: {} }
  Steps:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      StateMachineName: steps
      RoleArn: !GetAtt Role.Arn
      DefinitionSubstitutions: { Task: !Ref Version }
      Definition: { StartAt: Run, States: { Run: { Type: Task, Resource: "${Task}", End: true } } }
  Login:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: login
      GenerateSecretString:
        SecretStringTemplate: '{"username": "admin"}'
        GenerateStringKey: password
        PasswordLength: 20
  Other:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: other
      GenerateSecretString: { PasswordLength: 20 }
  User:
    Type: AWS::SSM::Parameter
    Properties:
      Name: user
      Type: String
      Value: plain
      Description: !Sub "{{resolve:secretsmanager:${Login}:SecretString:username}}"
  Vpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.0.0.0/16 }
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24 }
  Block:
    Type: AWS::EC2::VPCCidrBlock
    Properties: { VpcId: !Ref Vpc, AmazonProvidedIpv6CidrBlock: true }
Outputs:
  Range:
    Value: !Select [0, !GetAtt Vpc.Ipv6CidrBlocks]
