AWSTemplateFormatVersion: "2010-09-09"
Description: Web servers that scale, behind target groups and, until it is retired, a classic load balancer.

Parameters:
  Environment:
    Type: String
    Default: dev
    AllowedValues: [dev, prod]
    Description: Which environment this is
  ClassicBalancer:
    Type: String
    Default: ""
    Description: The name of a classic load balancer to register with, if any
  MaxServers:
    Type: Number
    Default: 2

Mappings:
  Sizes:
    dev: { InstanceType: t3.micro }
    prod: { InstanceType: m5.large }

Conditions:
  IsProduction: !Equals [!Ref Environment, prod]
  HasClassicBalancer: !Not [!Equals [!Ref ClassicBalancer, ""]]

Resources:
  Network:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.8.0.0/16

  Servers:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref Network
      CidrBlock: 10.8.1.0/24
      AvailabilityZone: us-east-1a

  WebTargets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      Name: !Sub ${AWS::StackName}-web
      VpcId: !Ref Network
      Port: "80"
      Protocol: HTTP
      HealthCheckPath: /health

  AdminTargets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      Name: !Sub ${AWS::StackName}-admin
      VpcId: !Ref Network
      Port: 8080
      Protocol: HTTP

  WebTemplate:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateName: !Sub ${AWS::StackName}-web
      LaunchTemplateData:
        ImageId: ami-12c6146b
        InstanceType: !FindInMap [Sizes, !Ref Environment, InstanceType]
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            echo "stage=${Environment}" > "${!HOME}/stage"
            printf '%{x}\n'

  WebGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AutoScalingGroupName: !Sub ${AWS::StackName}-web
      MinSize: "0"
      MaxSize: !Ref MaxServers
      DesiredCapacity: "0"
      VPCZoneIdentifier: [!Ref Servers]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebTemplate
        Version: !GetAtt WebTemplate.LatestVersionNumber
      TargetGroupARNs: [!Ref WebTargets, !Ref AdminTargets]
      HealthCheckType: !If [HasClassicBalancer, ELB, EC2]
      LoadBalancerNames: !If [HasClassicBalancer, [!Ref ClassicBalancer], !Ref AWS::NoValue]
      TerminationPolicies: !If [IsProduction, [OldestLaunchTemplate, OldestInstance], [NewestInstance]]
      Tags:
        - { Key: Name, Value: web, PropagateAtLaunch: "true" }
        - !If [IsProduction, { Key: Pager, Value: "on", PropagateAtLaunch: false }, !Ref AWS::NoValue]

  Everything:
    Type: AWS::ResourceGroups::Group
    Properties:
      Name: !Sub ${AWS::StackName}-all
      ResourceQuery:
        Type: TAG_FILTERS_1_0
        Query:
          ResourceTypeFilters: [AWS::AllSupported]
          TagFilters:
            - { Key: Environment, Values: [!Ref Environment] }
      Tags:
        - !If [IsProduction, { Key: Tier, Value: critical }, !Ref AWS::NoValue]

Outputs:
  GroupName:
    Value: !Ref WebGroup
