const routeTable = ["TransitGatewayRouteTableId"];

/**
 * Types whose physical id may say nothing of the object, each with the properties that name its parent. Importing the
 * parent brings them along, as a child or as an argument.
 */
export const parentProperties: Readonly<Record<string, readonly string[]>> = {
  "AWS::ApiGateway::Method": ["RestApiId"],
  "AWS::ApiGateway::Model": ["RestApiId"],
  "AWS::ApiGateway::Stage": ["RestApiId"],
  "AWS::ApiGatewayV2::Stage": ["ApiId"],
  "AWS::ApplicationAutoScaling::ScalingPolicy": ["ScalingTargetId"],
  "AWS::AutoScaling::LifecycleHook": ["AutoScalingGroupName"],
  "AWS::AutoScaling::ScalingPolicy": ["AutoScalingGroupName"],
  "AWS::AutoScaling::ScheduledAction": ["AutoScalingGroupName"],
  "AWS::EC2::GatewayRouteTableAssociation": ["RouteTableId"],
  "AWS::EC2::NetworkAclEntry": ["NetworkAclId"],
  "AWS::EC2::Route": ["RouteTableId"],
  "AWS::EC2::SecurityGroupEgress": ["GroupId"],
  "AWS::EC2::SecurityGroupIngress": ["GroupId", "GroupName"],
  "AWS::EC2::SubnetNetworkAclAssociation": ["NetworkAclId"],
  "AWS::EC2::SubnetRouteTableAssociation": ["RouteTableId"],
  "AWS::EC2::TransitGatewayRoute": routeTable,
  "AWS::EC2::TransitGatewayRouteTableAssociation": routeTable,
  "AWS::EC2::TransitGatewayRouteTablePropagation": routeTable,
  "AWS::EC2::VPCCidrBlock": ["VpcId"],
  "AWS::EC2::VPCDHCPOptionsAssociation": ["VpcId"],
  "AWS::EC2::VPCGatewayAttachment": ["InternetGatewayId", "VpnGatewayId"],
  "AWS::EC2::VPNConnectionRoute": ["VpnConnectionId"],
  "AWS::EC2::VolumeAttachment": ["VolumeId"],
  "AWS::ElasticLoadBalancingV2::ListenerCertificate": ["ListenerArn"],
  "AWS::IAM::Policy": ["Roles", "Users", "Groups"],
  "AWS::IAM::UserToGroupAddition": ["Users"],
  "AWS::Lambda::EventInvokeConfig": ["FunctionName"],
  "AWS::Lambda::Permission": ["FunctionName"],
  "AWS::Logs::MetricFilter": ["LogGroupName"],
  "AWS::Logs::SubscriptionFilter": ["LogGroupName"],
  "AWS::Route53::RecordSet": ["HostedZoneId"],
  "AWS::Route53::RecordSetGroup": ["HostedZoneId"],
  "AWS::S3::BucketPolicy": ["Bucket"],
  "AWS::SNS::TopicPolicy": ["Topics"],
  "AWS::SQS::QueuePolicy": ["Queues"],
  "AWS::SecretsManager::ResourcePolicy": ["SecretId"],
};

/** These stand for nothing in the account. */
export const bookkeepingTypes: readonly string[] = [
  "AWS::CDK::Metadata",
  "AWS::CloudFormation::WaitCondition",
  "AWS::CloudFormation::WaitConditionHandle",
];
