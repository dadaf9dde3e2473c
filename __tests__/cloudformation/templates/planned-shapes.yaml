Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties: { LaunchTemplateData: { ImageId: ami-12c6146b } }
  Group:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: { ResourceSignal: { Timeout: PT1H5M } }
    UpdatePolicy: { AutoScalingRollingUpdate: { MinInstancesInService: 1, PauseTime: PT2M } }
    Properties:
      MinSize: 1
      MaxSize: 2
      AvailabilityZones: [us-east-1a]
      LaunchTemplate: { LaunchTemplateId: !Ref Launch, Version: "1" }
  Pool:
    Type: AWS::AutoScaling::WarmPool
    Properties: { AutoScalingGroupName: !Ref Group, MinSize: 3 }
  Target:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Properties:
      ResourceId: table/orders
      ScalableDimension: dynamodb:table:ReadCapacityUnits
      ServiceNamespace: dynamodb
      MinCapacity: 1
      MaxCapacity: 5
  TargetId:
    Type: AWS::SSM::Parameter
    Properties: { Name: target, Type: String, Value: !Ref Target }
  Login:
    Type: AWS::SecretsManager::Secret
    Properties:
      GenerateSecretString: { SecretStringTemplate: '{"username": "admin"}', GenerateStringKey: password }
  Database:
    Type: AWS::RDS::DBInstance
    Properties:
      Engine: postgres
      DBInstanceClass: db.t4g.micro
      AllocatedStorage: 20
      MasterUsername: admin
      MasterUserPassword: !Sub "{{resolve:secretsmanager:${Login}:SecretString:password}}"
  Attachment:
    Type: AWS::SecretsManager::SecretTargetAttachment
    Properties: { SecretId: !Ref Login, TargetId: !Ref Database, TargetType: AWS::RDS::DBInstance }
  Certificate:
    Type: AWS::CertificateManager::Certificate
    Properties:
      DomainName: example.com
      SubjectAlternativeNames: [www.example.com]
      ValidationMethod: DNS
      DomainValidationOptions:
        - { DomainName: example.com, HostedZoneId: Z1 }
        - { DomainName: www.example.com, HostedZoneId: Z2 }
  Vpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.0.0.0/16 }
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24 }
  SubnetBlock:
    Type: AWS::EC2::SubnetCidrBlock
    DependsOn: Block
    Properties:
      SubnetId: !Ref Subnet
      Ipv6CidrBlock: !Select [0, !Cidr [!Select [0, !GetAtt Vpc.Ipv6CidrBlocks], 1, 64]]
  Block:
    Type: AWS::EC2::VPCCidrBlock
    Properties: { VpcId: !Ref Vpc, AmazonProvidedIpv6CidrBlock: true }
  Interface:
    Type: AWS::EC2::NetworkInterface
    Properties:
      SubnetId: !Ref Subnet
      PrivateIpAddresses:
        - { PrivateIpAddress: 10.0.0.9, Primary: false }
        - { PrivateIpAddress: 10.0.0.8, Primary: true }
  Stream:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      ExtendedS3DestinationConfiguration:
        BucketARN: arn:aws:s3:::logs
        RoleARN: arn:aws:iam::123456789012:role/writer
        BufferingHints: { SizeInMBs: 7 }
  Stage:
    Type: AWS::ApiGateway::Stage
    Properties:
      RestApiId: api
      DeploymentId: first
      StageName: live
      MethodSettings:
        - { ResourcePath: /*, HttpMethod: "*", MetricsEnabled: true }
        - { ResourcePath: /~1orders, HttpMethod: GET, ThrottlingBurstLimit: 5 }
  Http:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Body:
        openapi: 3.0.1
        info: { title: shop, version: "1" }
        paths: {}
        x-amazon-apigateway-cors: { allowOrigins: [https://example.com] }
  Startup:
    Type: AWS::SageMaker::NotebookInstanceLifecycleConfig
    Properties: { OnCreate: [{ Content: bHM= }], OnStart: [{ Content: cHdk }] }
  Notebook:
    Type: AWS::SageMaker::NotebookInstance
    Properties:
      InstanceType: ml.t3.medium
      RoleArn: arn:aws:iam::123456789012:role/writer
      VolumeSizeInGB: 20
      SecurityGroupIds: [sg-12345678]
