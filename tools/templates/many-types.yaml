Description: One resource of each of many types that the emulator's CloudFormation can deploy.
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.40.0.0/16, Tags: [{ Key: Team, Value: platform }] }
  PeerVpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.41.0.0/16 }
  Peering:
    Type: AWS::EC2::VPCPeeringConnection
    Properties: { VpcId: !Ref Vpc, PeerVpcId: !Ref PeerVpc }
  FirstSubnet:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.40.0.0/24, AvailabilityZone: us-east-1a }
  SecondSubnet:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.40.1.0/24, AvailabilityZone: us-east-1b }
  Gateway:
    Type: AWS::EC2::InternetGateway
  Attachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: { VpcId: !Ref Vpc, InternetGatewayId: !Ref Gateway }
  Routes:
    Type: AWS::EC2::RouteTable
    Properties: { VpcId: !Ref Vpc }
  Outward:
    Type: AWS::EC2::Route
    DependsOn: Attachment
    Properties: { RouteTableId: !Ref Routes, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref Gateway }
  Address:
    Type: AWS::EC2::EIP
    Properties: { Domain: vpc }
  Nat:
    Type: AWS::EC2::NatGateway
    Properties: { SubnetId: !Ref FirstSubnet, ConnectivityType: public, AllocationId: !GetAtt Address.AllocationId }
  Hub:
    Type: AWS::EC2::TransitGateway
    Properties: { Description: The hub, AmazonSideAsn: 64600 }
  VpnGateway:
    Type: AWS::EC2::VPNGateway
    Properties: { Type: ipsec.1, AmazonSideAsn: 64700 }
  Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      {
        VpcId: !Ref Vpc,
        ServiceName: com.amazonaws.us-east-1.s3,
        VpcEndpointType: Gateway,
        RouteTableIds: [!Ref Routes],
      }
  Web:
    Type: AWS::EC2::SecurityGroup
    Properties: { GroupName: web, GroupDescription: Web servers, VpcId: !Ref Vpc }
  FixedAddress:
    Type: AWS::EC2::NetworkInterface
    Properties: { SubnetId: !Ref FirstSubnet, PrivateIpAddress: 10.40.0.20, Description: Fixed }
  Server:
    Type: AWS::EC2::Instance
    Properties: { ImageId: ami-12c6146b, InstanceType: t3.micro, SubnetId: !Ref FirstSubnet }
  Disk:
    Type: AWS::EC2::Volume
    Properties: { AvailabilityZone: us-east-1a, Size: 20 }
  Mount:
    Type: AWS::EC2::VolumeAttachment
    Properties: { InstanceId: !Ref Server, VolumeId: !Ref Disk, Device: /dev/sdh }
  Template:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateName: workers
      LaunchTemplateData: { ImageId: ami-12c6146b, InstanceType: t3.small }
  Launch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      { LaunchConfigurationName: workers, InstanceMonitoring: true, ImageId: ami-12c6146b, InstanceType: t3.small }
  Workers:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AutoScalingGroupName: workers
      LaunchConfigurationName: !Ref Launch
      MinSize: 0
      MaxSize: 2
      DesiredCapacity: 0
      HealthCheckGracePeriod: 120
      VPCZoneIdentifier: [!Ref FirstSubnet]
  Balancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      LoadBalancerName: web
      AvailabilityZones: [us-east-1a]
      Listeners: [{ LoadBalancerPort: 80, InstancePort: 8080, Protocol: HTTP }]

  Worker:
    Type: AWS::IAM::Role
    Properties:
      RoleName: worker
      Path: /
      Description: Runs the jobs
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Principal: { Service: lambda.amazonaws.com }, Action: sts:AssumeRole }]
  Profile:
    Type: AWS::IAM::InstanceProfile
    Properties: { InstanceProfileName: worker, Roles: [!Ref Worker] }
  Reading:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      ManagedPolicyName: reading
      Path: /
      PolicyDocument: { Version: "2012-10-17", Statement: [{ Effect: Allow, Action: s3:GetObject, Resource: "*" }] }
  Sending:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: sending
      Roles: [!Ref Worker]
      PolicyDocument: { Version: "2012-10-17", Statement: [{ Effect: Allow, Action: sqs:SendMessage, Resource: "*" }] }
  Deployer:
    Type: AWS::IAM::User
    Properties: { UserName: deployer, Path: /robots/ }
  DeployerAccess:
    Type: AWS::IAM::AccessKey
    Properties: { UserName: !Ref Deployer }
  DataKey:
    Type: AWS::KMS::Key
    Properties:
      Description: For the orders
      Enabled: true
      EnableKeyRotation: false
      KeyPolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"AWS":"*"},"Action":"kms:*","Resource":"*"}]}'
  DataAlias:
    Type: AWS::KMS::Alias
    Properties: { AliasName: alias/orders, TargetKeyId: !Ref DataKey }

  Orders:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: orders
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
      KeySchema: [{ AttributeName: id, KeyType: HASH }]
  Shared:
    Type: AWS::EFS::FileSystem
    Properties: { PerformanceMode: maxIO }
  SharedTarget:
    Type: AWS::EFS::MountTarget
    Properties: { FileSystemId: !Ref Shared, SubnetId: !Ref SecondSubnet, SecurityGroups: [!Ref Web] }
  DatabaseSubnets:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupName: data
      DBSubnetGroupDescription: For databases
      SubnetIds: [!Ref FirstSubnet, !Ref SecondSubnet]
  Encryption:
    Type: AWS::EMR::SecurityConfiguration
    Properties:
      Name: plain
      SecurityConfiguration: '{"EncryptionConfiguration":{"EnableAtRestEncryption":false}}'

  Jobs:
    Type: AWS::SQS::Queue
    Properties: { QueueName: jobs, VisibilityTimeout: 90, MaximumMessageSize: 2048 }
  Alerts:
    Type: AWS::SNS::Topic
    Properties: { TopicName: alerts }
  Clicks:
    Type: AWS::Kinesis::Stream
    Properties: { Name: clicks, ShardCount: 2, RetentionPeriodHours: 48 }
  Bus:
    Type: AWS::Events::EventBus
    Properties: { Name: shop }
  History:
    Type: AWS::Events::Archive
    Properties: { ArchiveName: history, SourceArn: !GetAtt Bus.Arn, RetentionDays: 7, Description: A week }
  Nightly:
    Type: AWS::Events::Rule
    Properties: { Name: nightly, ScheduleExpression: rate(1 day), State: ENABLED, Description: Each night }
  Handler:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: handler
      Runtime: python3.12
      Handler: index.handler
      MemorySize: 256
      Role: !GetAtt Worker.Arn
      Code: { ZipFile: "def handler(event, context): return 1" }
  Steps:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      StateMachineName: steps
      RoleArn: !GetAtt Worker.Arn
      DefinitionString: '{"StartAt":"Done","States":{"Done":{"Type":"Succeed"}}}'
  Api:
    Type: AWS::ApiGateway::RestApi
    Properties: { Name: shop, Description: The shop }
  Items:
    Type: AWS::ApiGateway::Resource
    Properties: { RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: items }
  Listing:
    Type: AWS::ApiGateway::Method
    Properties:
      RestApiId: !Ref Api
      ResourceId: !Ref Items
      HttpMethod: GET
      AuthorizationType: NONE
      ApiKeyRequired: false
      Integration: { Type: HTTP_PROXY, IntegrationHttpMethod: GET, Uri: "https://example.com/items" }

  Images:
    Type: AWS::ECR::Repository
    Properties: { RepositoryName: shop, ImageTagMutability: IMMUTABLE }
  Cluster:
    Type: AWS::ECS::Cluster
    Properties: { ClusterName: sample }
  Task:
    Type: AWS::ECS::TaskDefinition
    Properties:
      Family: shop
      ContainerDefinitions: [{ Name: app, Image: nginx, Memory: 128, Essential: true }]

  Logs:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: /shop/app }
  LogWriters:
    Type: AWS::Logs::ResourcePolicy
    Properties:
      PolicyName: writers
      PolicyDocument: '{"Statement":[{"Action":"logs:PutLogEvents","Effect":"Allow","Principal":{"Service":"es.amazonaws.com"},"Resource":"*"}],"Version":"2012-10-17"}'
  Board:
    Type: AWS::CloudWatch::Dashboard
    Properties: { DashboardName: shop, DashboardBody: '{"widgets":[]}' }
  Setting:
    Type: AWS::SSM::Parameter
    Properties: { Name: /shop/colour, Type: String, Value: blue, Description: The colour }
  Runbook:
    Type: AWS::SSM::Document
    Properties:
      Name: greet
      DocumentType: Command
      DocumentFormat: JSON
      Content: '{"schemaVersion":"2.2","description":"Greets","mainSteps":[{"action":"aws:runShellScript","name":"greet","inputs":{"runCommand":["date"]}}]}'
  Zone:
    Type: AWS::Route53::HostedZone
    Properties: { Name: example.com }
  Check:
    Type: AWS::Route53::HealthCheck
    Properties:
      HealthCheckConfig:
        {
          Type: HTTP,
          FullyQualifiedDomainName: example.com,
          Port: 80,
          ResourcePath: /up,
          FailureThreshold: 2,
          RequestInterval: 30,
        }
  Home:
    Type: AWS::Route53::RecordSet
    Properties: { HostedZoneId: !Ref Zone, Name: www.example.com., Type: A, TTL: 60, ResourceRecords: [192.0.2.1] }
  Mail:
    Type: AWS::Route53::RecordSetGroup
    Properties:
      HostedZoneId: !Ref Zone
      RecordSets: [{ Name: mail.example.com., Type: A, TTL: 60, ResourceRecords: [192.0.2.2] }]

  Sensor:
    Type: AWS::IoT::Thing
    Properties: { ThingName: sensor }
  Sensors:
    Type: AWS::IoT::ThingType
    Properties: { ThingTypeName: sensors }
  SensorRights:
    Type: AWS::IoT::Policy
    Properties:
      PolicyName: sensors
      PolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"iot:Connect","Resource":"*"}]}'
  SensorRole:
    Type: AWS::IoT::RoleAlias
    Properties: { RoleAlias: sensors, RoleArn: !GetAtt Worker.Arn, CredentialDurationSeconds: 1800 }
Outputs:
  Allocation:
    Value: !GetAtt Address.AllocationId
