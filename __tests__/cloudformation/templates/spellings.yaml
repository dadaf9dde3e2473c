Description: What AWS accepts and rewrites, which the provider takes only as AWS stores it.

Parameters:
  Office: { Type: String, Default: 192.0.2.77/26 }
  OfficeV6: { Type: String, Default: "2001:DB8:0:0:1::9/48" }
  Group: { Type: String, Default: LedgerOptions }
  Protocol: { Type: String, Default: "-1" }
  Key: { Type: String }

Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: { CidrBlock: 10.9.8.7/16 }
  Door:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupName: door
      GroupDescription: door
      SecurityGroupIngress:
        - { IpProtocol: TCP, FromPort: 1, ToPort: 1, CidrIp: 172.16.255.1/12 }
        - { IpProtocol: tcp, FromPort: 2, ToPort: 2, CidrIpv6: "2001:0DB8:ffff::1/36" }
        - { IpProtocol: tcp, FromPort: 3, ToPort: 3, CidrIp: !Ref Office }
        - { IpProtocol: tcp, FromPort: 4, ToPort: 4, CidrIpv6: !Ref OfficeV6 }
        - { IpProtocol: !Ref Protocol, FromPort: 5, ToPort: 5, CidrIp: 10.0.0.0/8 }
  Server:
    Type: AWS::EC2::Instance
    Properties: { ImageId: ami-12c6146b, InstanceType: t3.micro, SecurityGroups: [!Ref Door] }
  Disk:
    Type: AWS::EC2::Volume
    Properties: { AvailabilityZone: !Select [2, !GetAZs ""], Size: 1, Encrypted: true, KmsKeyId: !Ref Key }

  Subnets:
    Type: AWS::RDS::DBSubnetGroup
    Properties: { DBSubnetGroupName: LedgerSubnets, DBSubnetGroupDescription: ledger, SubnetIds: [subnet-1, subnet-2] }
  Options:
    Type: AWS::RDS::OptionGroup
    Properties: { OptionGroupName: !Ref Group, EngineName: MySQL, MajorEngineVersion: "8.0", OptionGroupDescription: x }
  Ledger:
    Type: AWS::RDS::DBCluster
    Properties:
      DBClusterIdentifier: !Sub Ledger-${AWS::AccountId}
      Engine: Aurora-MySQL
      DBSubnetGroupName: LedgerSubnets
      PreferredMaintenanceWindow: Sun:05:00-Sun:06:00

  CacheOfTheFirstKind:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties: &cache { ReplicationGroupDescription: x, Engine: Redis, CacheNodeType: cache.t3.micro }
  CacheOfTheOtherKind:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties: *cache
  Images: { Type: AWS::ECR::Repository }
  Setting:
    Type: AWS::SSM::Parameter
    Properties: { Type: String, Value: "1" }
  APIUsers: { Type: AWS::IAM::Group }
  ApiUsers: { Type: AWS::IAM::Group }

  Archive:
    Type: AWS::S3::Bucket
    Properties:
      LoggingConfiguration: { TargetObjectKeyFormat: { SimplePrefix: {} } }
      NotificationConfiguration: { EventBridgeConfiguration: {} }
      LifecycleConfiguration:
        Rules: [{ Id: all, Status: Enabled, Prefix: "", ExpirationInDays: 9 }]
      ReplicationConfiguration:
        Role: arn:aws:iam::123456789012:role/copier
        Rules:
          - Status: Enabled
            Filter: { Prefix: "" }
            DeleteMarkerReplication: { Status: Enabled }
            Destination: { Bucket: "arn:aws:s3:::elsewhere" }
