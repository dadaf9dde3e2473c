Description: Every function, in the places where real templates use them.
Transform: AWS::LanguageExtensions

Parameters:
  Stage: { Type: String, Default: dev }
  Audited: { Type: String, Default: "false", AllowedValues: ["true", "false"] }
  Ports: { Type: "List<Number>", Default: "80, 443" }
  Origins: { Type: CommaDelimitedList, Default: "https://a.example,https://b.example" }
  Versioning: { Type: String, Default: Enabled }
  Visibility: { Type: String, Default: "45" }
  ApiKey: { Type: String, NoEcho: true }
  Owner: { Type: "AWS::SSM::Parameter::Value<String>", Default: /shared/owner }
  Unused: { Type: String }

Mappings:
  Regions:
    us-east-1: { Retention: 7, Accounts: ["111111111111", 022222222222] }
    eu-west-1: { Retention: 30 }

Conditions:
  IsAudited: !Equals [!Ref Audited, true]
  IsProduction: !Equals [!Ref Stage, prod]
  IsLocked: !And [!Condition IsProduction, !Not [!Equals [!Ref Stage, dev]], !Condition IsAudited]
  IsCommercial: !Or [!Equals [!Ref "AWS::Partition", aws], !Condition IsLocked]

Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.30.0.0/16 }
  Third:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref Vpc
      CidrBlock: !Select [2, !Cidr [!GetAtt Vpc.CidrBlock, 4, 8]]
      AvailabilityZone: !Select [1, !GetAZs { Ref: "AWS::Region" }]
  Edge:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: !Join [" and ", !Ref Ports]
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - { IpProtocol: tcp, FromPort: !Select [1, !Ref Ports], ToPort: 443, CidrIp: 0.0.0.0/0 }
        - !If [IsProduction, !Ref "AWS::NoValue", { IpProtocol: -1, FromPort: 0, ToPort: 65535, CidrIp: 10.0.0.0/8 }]

  Audit:
    Type: AWS::SQS::Queue
    Condition: IsAudited
    Properties:
      QueueName: !Join ["-", [audit, !If [IsLocked, locked, !Ref "AWS::NoValue"], !Ref Stage]]
  AuditPolicy:
    Type: AWS::SQS::QueuePolicy
    Condition: IsAudited
    Properties:
      Queues: [!Ref Audit]
      PolicyDocument:
        Version: 2012-10-17
        Statement:
          - Effect: Allow
            Action: sqs:SendMessage
            Resource: "*"
            Principal: { AWS: !FindInMap [Regions, !Ref "AWS::Region", Accounts] }

  Files:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      AccessControl: Private
      VersioningConfiguration: !If [IsAudited, { Status: !Ref Versioning }, !Ref "AWS::NoValue"]
      CorsConfiguration:
        CorsRules:
          - { AllowedOrigins: !Ref Origins, AllowedMethods: [GET], MaxAge: "60" }
      LifecycleConfiguration:
        Rules:
          - {
              Status: Enabled,
              ExpirationInDays: !If [IsProduction, 365, !Ref "AWS::NoValue"],
              AbortIncompleteMultipartUpload: { DaysAfterInitiation: 2 },
            }
      Tags:
        - { Key: !Sub "${Stage}:owner", Value: !Ref Owner }
        - !If [IsCommercial, { Key: Suffix, Value: !Ref "AWS::URLSuffix" }, !Ref "AWS::NoValue"]

  Work:
    Type: AWS::SQS::Queue
    DependsOn: Audit
    Properties:
      QueueName: !Select [1, !Split ["/", !Sub "jobs/${Stage}-work"]]
      VisibilityTimeout: !Ref Visibility
      DelaySeconds: "0"
      SqsManagedSseEnabled: "false"
      RedrivePolicy:
        !If [IsAudited, { deadLetterTargetArn: !GetAtt Audit.Arn, maxReceiveCount: 3 }, !Ref "AWS::NoValue"]
      Tags:
        - { Key: Shared, Value: !ImportValue shared-name }
        - { Key: Version, Value: 1.10 }
        - { Key: Text, Value: '${not.a.reference} "quoted" `%{x}`' }
        - { Key: Encoded, Value: !Base64 'say "hi"' }
        - { Key: Zones, Value: !Select [0, !Split ["|", !Join ["|", !GetAZs ""]]] }
        - { Key: Stored, Value: "by {{resolve:ssm:/shared/owner}}" }
        - { Key: Json, Value: { "Fn::ToJsonString": { ports: { "Fn::Length": !Ref Ports } } } }

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !FindInMap [Regions, !Ref "AWS::Region", Retention]

  Worker:
    Type: AWS::Lambda::Function
    Properties:
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/worker
      Runtime: python3.12
      Handler: index.handler
      Architectures: [!If [IsProduction, arm64, !Ref "AWS::NoValue"]]
      Environment:
        Variables:
          API_KEY: !Ref ApiKey
          DB_PASSWORD: planted-in-the-template
          DB_USER: "{{resolve:secretsmanager:shared/db:SecretString:username}}"
          AUDIT: !If [IsAudited, !Sub ["${Name}!", { Name: !GetAtt Audit.QueueName }], !Ref "AWS::NoValue"]
      Code:
        ZipFile: |
          def handler(event, context):
              return f"${event}"

  Task:
    Type: AWS::ECS::TaskDefinition
    Properties:
      ContainerDefinitions:
        - Name: web
          Image: nginx
          Memory: "128"
          PortMappings: [{ ContainerPort: "80" }]
          DockerLabels: { KeepCase: "yes" }

Outputs:
  AuditQueue:
    Condition: IsAudited
    Description: Where rejected work goes
    Value: !Ref Audit
    Export: { Name: audit-queue }
  Key:
    Value: !Ref ApiKey
