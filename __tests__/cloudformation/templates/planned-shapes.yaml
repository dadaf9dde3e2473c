Parameters:
  Repository: { Type: String, Default: "" }
  KeepIo: { Type: String, Default: "false", AllowedValues: ["true", "false"] }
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
  App:
    Type: AWS::Amplify::App
    Description: A remark beside the properties
    Properties: { Name: shop, Repository: !Ref Repository }
  Volume:
    Type: AWS::EC2::Volume
    Properties: { AvailabilityZone: us-east-1a, Size: 5, AutoEnableIO: !Ref KeepIo }
  Peering:
    Type: AWS::EC2::VPCPeeringConnection
    Properties:
      VpcId: !Ref Vpc
      PeerVpcId: vpc-1
      PeerOwnerId: "210987654321"
      PeerRegion: eu-west-1
      PeerRoleArn: arn:aws:iam::210987654321:role/accepter
  FarPeering:
    Type: AWS::EC2::VPCPeeringConnection
    Properties: { VpcId: !Ref Vpc, PeerVpcId: vpc-2, PeerRegion: us-west-2 }
  NearPeering:
    Type: AWS::EC2::VPCPeeringConnection
    Properties: { VpcId: !Ref Vpc, PeerVpcId: vpc-3, PeerOwnerId: !Ref AWS::AccountId }
  Product:
    Type: AWS::ServiceCatalog::CloudFormationProduct
    Properties:
      Name: shop
      Owner: us
      ProvisioningArtifactParameters: [{ Name: first, Info: { LoadTemplateFromURL: https://example.com/a.yaml } }]
  Documents:
    Type: AWS::DocDB::DBCluster
    Properties: { DBClusterIdentifier: MyCluster, MasterUsername: admin }
  Express:
    Type: AWS::S3Express::DirectoryBucket
    Properties: { DataRedundancy: SingleAvailabilityZone, LocationName: use1-az4 }
  Owned:
    Type: AWS::S3::Bucket
    Properties: { AccessControl: BucketOwnerFullControl }
  OrderModel:
    Type: AWS::ApiGateway::Model
    Properties: { RestApiId: api, Schema: {} }
  Key:
    Type: AWS::ApiGateway::ApiKey
    Properties: { StageKeys: [{ RestApiId: api, StageName: live }] }
  Link:
    Type: AWS::ApiGatewayV2::VpcLink
    Properties: { Name: link, SubnetIds: [!Ref Subnet], SecurityGroupIds: [] }
  Domain:
    Type: AWS::ApiGateway::DomainNameV2
    Properties: { DomainName: private.example.com, EndpointConfiguration: { Types: [PRIVATE] } }
  Mapping:
    Type: AWS::ApiGateway::BasePathMappingV2
    Properties: { DomainNameArn: !GetAtt Domain.DomainNameArn, RestApiId: api, Stage: live }
  Graph:
    Type: AWS::AppSync::GraphQLApi
    Properties: { Name: graph, AuthenticationType: AWS_IAM }
  Source:
    Type: AWS::AppSync::DataSource
    Properties:
      ApiId: !GetAtt Graph.ApiId
      Name: orders
      Type: AMAZON_DYNAMODB
      DynamoDBConfig: { TableName: orders, AwsRegion: eu-west-1 }
  Brokers:
    Type: AWS::MSK::Cluster
    Properties:
      ClusterName: brokers
      KafkaVersion: 3.6.0
      NumberOfBrokerNodes: 2
      BrokerNodeGroupInfo: { InstanceType: kafka.t3.small, ClientSubnets: [a, b], SecurityGroups: [c] }
      ClientAuthentication:
        { Sasl: { Iam: { Enabled: true } }, Unauthenticated: { Enabled: true }, Tls: { Enabled: false } }
  Uploader:
    Type: AWS::Transfer::User
    Properties:
      ServerId: s-0123456789abcdef0
      UserName: uploader
      Role: arn:aws:iam::123456789012:role/writer
      SshPublicKeys: [ssh-rsa AAAA]
  Lattice:
    Type: AWS::VpcLattice::TargetGroup
    Properties: { Type: LAMBDA, Targets: [{ Id: arn:aws:lambda:us-east-1:123456789012:function:work }] }
  Inbox:
    Type: AWS::SES::ReceiptRule
    Properties:
      RuleSetName: mail
      Rule: { Actions: [{ S3Action: { BucketName: mail } }, { StopAction: { Scope: RuleSet } }] }
  Cache:
    Type: AWS::MemoryDB::Cluster
    Properties: { ClusterName: cache, ACLName: open-access, NodeType: db.t4g.small }
  Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties: { VpcId: !Ref Vpc, ServiceName: com.amazonaws.us-east-1.sqs, VpcEndpointType: Interface }
Outputs:
  Artifact: { Value: !Sub "${Product.ProvisioningArtifactNames} ${Product.ProvisioningArtifactIds}" }
  CacheAddress: { Value: !Sub "${Cache.ClusterEndpoint.Address}:${Cache.ClusterEndpoint.Port}" }
  Entry: { Value: !Select [0, !GetAtt Endpoint.DnsEntries] }
  GraphArn: { Value: !GetAtt Graph.GraphQLEndpointArn }
