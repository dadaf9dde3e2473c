Description: One resource of each of many types, for templates:compare.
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
  FirstRoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: { SubnetId: !Ref FirstSubnet, RouteTableId: !Ref Routes }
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
    Properties:
      GroupName: web
      GroupDescription: Web servers
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - { IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0, Description: Browsers }
        - { IpProtocol: icmp, FromPort: 8, ToPort: -1, CidrIp: 10.40.0.0/16 }
  Backend:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Containers
      VpcId: !Ref Vpc
      SecurityGroupIngress: [{ IpProtocol: tcp, FromPort: 8080, ToPort: 8081, SourceSecurityGroupId: !Ref Web }]
      SecurityGroupEgress: [{ IpProtocol: tcp, FromPort: 5432, ToPort: 5432, CidrIp: 10.40.0.0/16 }]
      Tags: [{ Key: Team, Value: shop }]
  Gossip:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId: !Ref Backend
      IpProtocol: udp
      FromPort: 7946
      ToPort: 7946
      SourceSecurityGroupId: !Ref Backend
      Description: Between containers
  Flows:
    Type: AWS::EC2::FlowLog
    Properties:
      ResourceType: VPC
      ResourceId: !Ref Vpc
      TrafficType: REJECT
      LogDestinationType: s3
      LogDestination: !GetAtt Files.Arn
      MaxAggregationInterval: 60
      Tags: [{ Key: Team, Value: platform }]
  FixedAddress:
    Type: AWS::EC2::NetworkInterface
    Properties: { SubnetId: !Ref FirstSubnet, PrivateIpAddress: 10.40.0.20, Description: Fixed }
  Server:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-12c6146b
      InstanceType: t3.micro
      SubnetId: !Ref FirstSubnet
      SecurityGroupIds: [!Ref Web]
      Tags: [{ Key: Name, Value: bastion }]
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
  Evening:
    Type: AWS::AutoScaling::ScheduledAction
    Properties: { AutoScalingGroupName: !Ref Workers, Recurrence: 0 20 * * *, MaxSize: 1 }
  Balancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      LoadBalancerName: web
      AvailabilityZones: [us-east-1a]
      Listeners: [{ LoadBalancerPort: 80, InstancePort: 8080, Protocol: HTTP }]
  Front:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      Name: front
      Scheme: internal
      Subnets: [!Ref FirstSubnet, !Ref SecondSubnet]
      SecurityGroups: [!Ref Web]
      LoadBalancerAttributes:
        - { Key: idle_timeout.timeout_seconds, Value: 120 }
        - { Key: routing.http.drop_invalid_header_fields.enabled, Value: true }
      Tags: [{ Key: Team, Value: shop }]
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      Name: containers
      Port: 8080
      Protocol: HTTP
      VpcId: !Ref Vpc
      TargetType: ip
      HealthCheckPath: /up
      HealthCheckIntervalSeconds: 15
      Matcher: { HttpCode: 200-299 }
      TargetGroupAttributes:
        - { Key: deregistration_delay.timeout_seconds, Value: 30 }
        - { Key: stickiness.enabled, Value: true }
        - { Key: stickiness.type, Value: lb_cookie }
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      LoadBalancerArn: !Ref Front
      Port: 80
      Protocol: HTTP
      DefaultActions:
        - Type: fixed-response
          FixedResponseConfig: { StatusCode: "404", ContentType: text/plain, MessageBody: Not here }
  ShopRule:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      ListenerArn: !Ref Listener
      Priority: 10
      Conditions:
        - { Field: path-pattern, PathPatternConfig: { Values: [/shop/*] } }
        - { Field: host-header, HostHeaderConfig: { Values: [www.example.com] } }
      Actions: [{ Type: forward, TargetGroupArn: !Ref Targets }]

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

  Files:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: !Sub files-${AWS::AccountId}
      VersioningConfiguration: { Status: Enabled }
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - BucketKeyEnabled: true
            ServerSideEncryptionByDefault: { SSEAlgorithm: "aws:kms", KMSMasterKeyID: !GetAtt DataKey.Arn }
      PublicAccessBlockConfiguration: { BlockPublicAcls: true, IgnorePublicAcls: true }
      OwnershipControls: { Rules: [{ ObjectOwnership: BucketOwnerPreferred }] }
      CorsConfiguration:
        CorsRules: [{ AllowedMethods: [GET], AllowedOrigins: ["https://example.com"], MaxAge: 600 }]
      LifecycleConfiguration:
        Rules:
          - Id: old
            Status: Enabled
            Prefix: logs/
            ExpirationInDays: 365
            Transitions: [{ StorageClass: GLACIER, TransitionInDays: 90 }]
            NoncurrentVersionExpiration: { NoncurrentDays: 30 }
      Tags: [{ Key: Team, Value: shop }]
  OnlyTls:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Files
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:DeleteBucket
            Resource: !GetAtt Files.Arn
            Condition: { Bool: { "aws:SecureTransport": "false" } }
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
  SharedEntry:
    Type: AWS::EFS::AccessPoint
    Properties:
      FileSystemId: !Ref Shared
      PosixUser: { Uid: 1000, Gid: 1000 }
      RootDirectory: { Path: /shop }
  SharedTarget:
    Type: AWS::EFS::MountTarget
    Properties: { FileSystemId: !Ref Shared, SubnetId: !Ref SecondSubnet, SecurityGroups: [!Ref Web] }
  DatabaseSubnets:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupName: data
      DBSubnetGroupDescription: For databases
      SubnetIds: [!Ref FirstSubnet, !Ref SecondSubnet]
  DatabaseSettings:
    Type: AWS::RDS::DBParameterGroup
    Properties:
      DBParameterGroupName: tuned
      Family: postgres16
      Description: For databases
      Parameters: { log_min_duration_statement: 500, log_connections: "1" }
  Database:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Delete
    Properties:
      DBInstanceIdentifier: orders
      Engine: postgres
      EngineVersion: "16.3"
      DBInstanceClass: db.t4g.micro
      AllocatedStorage: 20
      StorageType: gp3
      MasterUsername: shop
      ManageMasterUserPassword: true
      DBSubnetGroupName: !Ref DatabaseSubnets
      DBParameterGroupName: !Ref DatabaseSettings
      VPCSecurityGroups: [!Ref Backend]
  CacheSettings:
    Type: AWS::ElastiCache::ParameterGroup
    Properties:
      CacheParameterGroupFamily: redis7
      Description: For sessions
      Properties: { maxmemory-policy: allkeys-lru }
  WarehouseSubnets:
    Type: AWS::Redshift::ClusterSubnetGroup
    Properties: { Description: For the warehouse, SubnetIds: [!Ref FirstSubnet] }
  WarehouseSettings:
    Type: AWS::Redshift::ClusterParameterGroup
    Properties: { ParameterGroupName: warehouse, ParameterGroupFamily: redshift-1.0, Description: For the warehouse }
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
  AlertsToJobs:
    Type: AWS::SNS::Subscription
    Properties:
      TopicArn: !Ref Alerts
      Protocol: sqs
      Endpoint: !GetAtt Jobs.Arn
      RawMessageDelivery: true
      FilterPolicy: { kind: [order] }
  FromAlerts:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref Jobs]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: sns.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt Jobs.Arn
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
    Properties:
      {
        Name: nightly,
        ScheduleExpression: rate(1 day),
        State: ENABLED,
        Description: Each night,
        Targets: [{ Id: handler, Arn: !GetAtt Handler.Arn, Input: '{"full":true}' }],
      }
  Handler:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: handler
      Runtime: python3.12
      Handler: index.handler
      MemorySize: 256
      Role: !GetAtt Worker.Arn
      Code: { ZipFile: "def handler(event, context): return 1" }
  Feed:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Handler
      EventSourceArn: !GetAtt Jobs.Arn
      BatchSize: 5
      MaximumBatchingWindowInSeconds: 10
      FunctionResponseTypes: [ReportBatchItemFailures]
      ScalingConfig: { MaximumConcurrency: 4 }
      FilterCriteria: { Filters: [{ Pattern: '{"body":{"kind":["order"]}}' }] }
  ClickFeed:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Handler
      EventSourceArn: !GetAtt Clicks.Arn
      StartingPosition: LATEST
      MaximumRetryAttempts: 3
      DestinationConfig: { OnFailure: { Destination: !GetAtt Jobs.Arn } }
  Invoking:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref Handler
      Action: lambda:InvokeFunction
      Principal: events.amazonaws.com
      SourceArn: !GetAtt Nightly.Arn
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
  Release:
    Type: AWS::ApiGateway::Deployment
    DependsOn: Listing
    Properties: { RestApiId: !Ref Api, Description: The first }
  Live:
    Type: AWS::ApiGateway::Stage
    Properties: { RestApiId: !Ref Api, DeploymentId: !Ref Release, StageName: live, Variables: { colour: blue } }
  Customers:
    Type: AWS::Cognito::UserPool
    Properties:
      UserPoolName: customers
      UsernameAttributes: [email]
      AutoVerifiedAttributes: [email]
      Policies: { PasswordPolicy: { MinimumLength: 12, RequireNumbers: true } }
  Storefront:
    Type: AWS::Cognito::UserPoolClient
    Properties:
      UserPoolId: !Ref Customers
      ClientName: storefront
      ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]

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
      NetworkMode: awsvpc
      RequiresCompatibilities: [FARGATE]
      Cpu: 256
      Memory: 512
      ExecutionRoleArn: !GetAtt Worker.Arn
      ContainerDefinitions:
        - Name: app
          Image: nginx
          Essential: true
          PortMappings: [{ ContainerPort: 8080 }]
          Environment: [{ Name: LOG_LEVEL, Value: info }]
          LogConfiguration: { LogDriver: awslogs, Options: { awslogs-group: !Ref Logs } }
  Shop:
    Type: AWS::ECS::Service
    DependsOn: ShopRule
    Properties:
      ServiceName: shop
      Cluster: !Ref Cluster
      TaskDefinition: !Ref Task
      LaunchType: FARGATE
      DesiredCount: 2
      HealthCheckGracePeriodSeconds: 60
      DeploymentConfiguration:
        MinimumHealthyPercent: 50
        DeploymentCircuitBreaker: { Enable: true, Rollback: true }
      NetworkConfiguration:
        AwsvpcConfiguration: { Subnets: [!Ref FirstSubnet], SecurityGroups: [!Ref Backend], AssignPublicIp: ENABLED }
      LoadBalancers: [{ ContainerName: app, ContainerPort: 8080, TargetGroupArn: !Ref Targets }]
  Pool:
    Type: AWS::Batch::ComputeEnvironment
    Properties:
      ComputeEnvironmentName: pool
      Type: MANAGED
      ServiceRole: !GetAtt Worker.Arn
      ComputeResources: { Type: FARGATE, MaxvCpus: 4, Subnets: [!Ref FirstSubnet], SecurityGroupIds: [!Ref Backend] }
  Waiting:
    Type: AWS::Batch::JobQueue
    Properties:
      JobQueueName: waiting
      Priority: 5
      ComputeEnvironmentOrder: [{ Order: 1, ComputeEnvironment: !Ref Pool }]
  Report:
    Type: AWS::Batch::JobDefinition
    Properties:
      JobDefinitionName: report
      Type: container
      RetryStrategy: { Attempts: 2 }
      ContainerProperties: { Image: busybox, Vcpus: 1, Memory: 512, Command: [date] }

  Logs:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: /shop/app }
  LogWriters:
    Type: AWS::Logs::ResourcePolicy
    Properties:
      PolicyName: writers
      PolicyDocument: '{"Statement":[{"Action":"logs:PutLogEvents","Effect":"Allow","Principal":{"Service":"es.amazonaws.com"},"Resource":"*"}],"Version":"2012-10-17"}'
  Errors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: ERROR
      MetricTransformations: [{ MetricName: Errors, MetricNamespace: Shop, MetricValue: "1" }]
  TooManyErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Shop
      MetricName: Errors
      Dimensions: [{ Name: Stage, Value: live }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      Threshold: 5
      ComparisonOperator: GreaterThanThreshold
      AlarmActions: [!Ref Alerts]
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
  SensorCosts:
    Type: AWS::IoT::BillingGroup
    Properties:
      BillingGroupName: sensors
      BillingGroupProperties: { BillingGroupDescription: All sensors }

  Ranker:
    Type: AWS::SageMaker::Model
    Properties:
      ModelName: ranker
      ExecutionRoleArn: !GetAtt Worker.Arn
      PrimaryContainer:
        Image: 123456789012.dkr.ecr.us-east-1.amazonaws.com/ranker:1
        ModelDataUrl: !Sub s3://${Files}/ranker.tar.gz
        Environment: { LOG_LEVEL: info }
  Serving:
    Type: AWS::SageMaker::EndpointConfig
    Properties:
      EndpointConfigName: serving
      KmsKeyId: !GetAtt DataKey.Arn
      ProductionVariants:
        - VariantName: all
          ModelName: !GetAtt Ranker.ModelName
          InstanceType: ml.m5.large
          InitialInstanceCount: 1
          InitialVariantWeight: 1
  Ranking:
    Type: AWS::SageMaker::Endpoint
    Properties: { EndpointName: ranking, EndpointConfigName: !GetAtt Serving.EndpointConfigName }
  Startup:
    Type: AWS::SageMaker::NotebookInstanceLifecycleConfig
    Properties:
      NotebookInstanceLifecycleConfigName: startup
      OnStart: [{ Content: !Base64 echo started }]
  Notebook:
    Type: AWS::SageMaker::NotebookInstance
    Properties:
      NotebookInstanceName: research
      InstanceType: ml.t3.medium
      RoleArn: !GetAtt Worker.Arn
      VolumeSizeInGB: 20
      SubnetId: !Ref FirstSubnet
      SecurityGroupIds: [!Ref Backend]
      LifecycleConfigName: !GetAtt Startup.NotebookInstanceLifecycleConfigName
# These pair the ids that no Ref gives.
Outputs:
  Allocation:
    Value: !GetAtt Address.AllocationId
  RootResource:
    Value: !GetAtt Api.RootResourceId
  Statement:
    Value: !GetAtt Invoking.Id
