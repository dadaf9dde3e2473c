"""
Creates the types that moto's CloudFormation lacks or deploys only in part. Each handler follows the type's page in the
CloudFormation reference and the API's model, and knows nothing of Terraform or of the conversion.
"""

from api import call, renamed

HANDLERS = {}


class Made:
    """A resource's Ref and attributes."""

    def __init__(self, ref, **attributes):
        self.physical_resource_id = ref
        self.attributes = attributes

    def get_cfn_attribute(self, name):
        return self.attributes[name]

    def is_created(self):
        return True


def handles(short_type):
    """A handler takes the properties, and the name to use if they have none."""
    return lambda handler: HANDLERS.setdefault(f"AWS::{short_type}", handler)


# moto's own bucket has only encryption and tags, and the mend that holds a bucket's settings never hears of it.
@handles("S3::Bucket")
def bucket(given, name):
    target = {"Bucket": given.pop("BucketName", name)}
    call("s3", "CreateBucket", target)
    for key, value in given.items():
        operation, parameters = BUCKET_SETTINGS[key](value)
        call("s3", operation, target, parameters)
    return Made(target["Bucket"], Arn=f"arn:aws:s3:::{target['Bucket']}")


def encryption(given):
    rules = given["ServerSideEncryptionConfiguration"]
    rules = [renamed(rule, ServerSideEncryptionByDefault="ApplyServerSideEncryptionByDefault") for rule in rules]
    return "PutBucketEncryption", {"ServerSideEncryptionConfiguration": {"Rules": rules}}


def lifecycle_rule(given):
    rule = {**given, "Transitions": [renamed(one, TransitionInDays="Days") for one in given.get("Transitions", [])]}
    if "ExpirationInDays" in rule:
        rule["Expiration"] = {"Days": rule.pop("ExpirationInDays")}
    rule["Filter"] = {"Prefix": rule.pop("Prefix", "")}
    return rule


def cors(given):
    rules = [renamed(rule, MaxAge="MaxAgeSeconds", ExposedHeaders="ExposeHeaders") for rule in given["CorsRules"]]
    return "PutBucketCors", {"CORSConfiguration": {"CORSRules": rules}}


BUCKET_SETTINGS = {
    "BucketEncryption": encryption,
    "CorsConfiguration": cors,
    "LifecycleConfiguration": lambda given: (
        "PutBucketLifecycleConfiguration",
        {"LifecycleConfiguration": {**given, "Rules": [lifecycle_rule(rule) for rule in given["Rules"]]}},
    ),
    "OwnershipControls": lambda given: ("PutBucketOwnershipControls", {"OwnershipControls": given}),
    "PublicAccessBlockConfiguration": lambda given: ("PutPublicAccessBlock", {"PublicAccessBlockConfiguration": given}),
    "Tags": lambda given: ("PutBucketTagging", {"Tagging": {"TagSet": given}}),
    "VersioningConfiguration": lambda given: ("PutBucketVersioning", {"VersioningConfiguration": given}),
}


@handles("S3::BucketPolicy")
def bucket_policy(given, _name):
    call("s3", "PutBucketPolicy", renamed(given, PolicyDocument="Policy"))
    return Made(given["Bucket"])


# moto's own group ignores egress rules and descriptions, and its own rule has no id.
PEERS = {
    "CidrIp": ("IpRanges", "CidrIp"),
    "CidrIpv6": ("Ipv6Ranges", "CidrIpv6"),
    "SourceSecurityGroupId": ("UserIdGroupPairs", "GroupId"),
    "DestinationSecurityGroupId": ("UserIdGroupPairs", "GroupId"),
}


def authorize(direction, group_id, given):
    rule = dict(given)
    [key] = rule.keys() & PEERS.keys()
    peers, field = PEERS[key]
    peer = {field: rule.pop(key)} | ({"Description": rule.pop("Description")} if "Description" in rule else {})
    reply = call("ec2", f"AuthorizeSecurityGroup{direction}", GroupId=group_id, IpPermissions=[{**rule, peers: [peer]}])
    return reply["SecurityGroupRules"][0]["SecurityGroupRuleId"]


@handles("EC2::SecurityGroup")
def security_group(given, name):
    ingress, egress, tags = (given.pop(key, []) for key in ("SecurityGroupIngress", "SecurityGroupEgress", "Tags"))
    created = call("ec2", "CreateSecurityGroup", {"GroupName": name}, renamed(given, GroupDescription="Description"))
    group_id = created["GroupId"]
    if tags:
        call("ec2", "CreateTags", Resources=[group_id], Tags=tags)
    # The rule that allows all egress stays only if the template gives no other.
    if egress:
        everything = {"IpProtocol": "-1", "IpRanges": [{"CidrIp": "0.0.0.0/0"}]}
        call("ec2", "RevokeSecurityGroupEgress", GroupId=group_id, IpPermissions=[everything])
    for direction, rules in (("Ingress", ingress), ("Egress", egress)):
        for rule in rules:
            authorize(direction, group_id, rule)
    return Made(group_id, GroupId=group_id)


@handles("EC2::SecurityGroupIngress")
def ingress_rule(given, _name):
    return Made(authorize("Ingress", given.pop("GroupId"), given))


# moto's own is a note that no API shows.
@handles("EC2::SubnetRouteTableAssociation")
def route_table_association(given, _name):
    return Made(call("ec2", "AssociateRouteTable", given)["AssociationId"])


# moto's own four ignore attributes and tags, and the mends that hold attributes and actions never hear of them.
@handles("ElasticLoadBalancingV2::LoadBalancer")
def load_balancer(given, name):
    attributes = given.pop("LoadBalancerAttributes", [])
    [made] = call("elbv2", "CreateLoadBalancer", {"Name": name}, given)["LoadBalancers"]
    call("elbv2", "ModifyLoadBalancerAttributes", LoadBalancerArn=made["LoadBalancerArn"], Attributes=attributes)
    return Made(made["LoadBalancerArn"], DNSName=made["DNSName"], CanonicalHostedZoneID=made["CanonicalHostedZoneId"])


@handles("ElasticLoadBalancingV2::TargetGroup")
def target_group(given, name):
    attributes = given.pop("TargetGroupAttributes", [])
    [made] = call("elbv2", "CreateTargetGroup", {"Name": name}, given)["TargetGroups"]
    call("elbv2", "ModifyTargetGroupAttributes", TargetGroupArn=made["TargetGroupArn"], Attributes=attributes)
    return Made(made["TargetGroupArn"])


@handles("ElasticLoadBalancingV2::Listener")
def listener(given, _name):
    return Made(call("elbv2", "CreateListener", given)["Listeners"][0]["ListenerArn"])


@handles("ElasticLoadBalancingV2::ListenerRule")
def listener_rule(given, _name):
    return Made(call("elbv2", "CreateRule", given)["Rules"][0]["RuleArn"])


# The mends hold mappings and permissions in moto's place.
@handles("Lambda::EventSourceMapping")
def event_source_mapping(given, _name):
    return Made(call("lambda", "CreateEventSourceMapping", given)["UUID"])


@handles("Lambda::Permission")
def permission(given, name):
    call("lambda", "AddPermission", given, StatementId=name)
    return Made(name, Id=name)


def parameters(values, **more):
    return [{"ParameterName": key, "ParameterValue": value, **more} for key, value in values.items()]


# moto's own ignores the name, and has no Ref.
@handles("RDS::DBParameterGroup")
def database_parameter_group(given, name):
    values = given.pop("Parameters", {})
    target = {"DBParameterGroupName": given.pop("DBParameterGroupName", name).lower()}
    call("rds", "CreateDBParameterGroup", target, renamed(given, Family="DBParameterGroupFamily"))
    call("rds", "ModifyDBParameterGroup", target, Parameters=parameters(values, ApplyMethod="immediate"))
    return Made(target["DBParameterGroupName"])


# moto has none.
@handles("ElastiCache::ParameterGroup")
def cache_parameter_group(given, name):
    values = given.pop("Properties", {})
    target = {"CacheParameterGroupName": name.lower()}
    call("elasticache", "CreateCacheParameterGroup", target, given)
    call("elasticache", "ModifyCacheParameterGroup", target, ParameterNameValues=parameters(values))
    return Made(name.lower())


# moto's own two ignore the network, the launch type, the roles and the load balancers.
@handles("ECS::TaskDefinition")
def task_definition(given, name):
    return Made(call("ecs", "RegisterTaskDefinition", {"Family": name}, given)["taskDefinition"]["taskDefinitionArn"])


@handles("ECS::Service")
def service(given, name):
    made = call("ecs", "CreateService", {"ServiceName": name}, renamed(given, PlacementStrategies="PlacementStrategy"))
    return Made(made["service"]["serviceArn"], Name=made["service"]["serviceName"])


def named_in_sagemaker(kind, **defaults):
    """moto's own ignore the name that the template gives."""

    @handles(f"SageMaker::{kind}")
    def create(given, name):
        properties = {f"{kind}Name": name} | defaults | given
        made = call("sagemaker", f"Create{kind}", properties)
        return Made(made[f"{kind}Arn"], **{f"{kind}Name": properties[f"{kind}Name"]})


for sagemaker_kind in ("Model", "EndpointConfig", "Endpoint", "NotebookInstanceLifecycleConfig"):
    named_in_sagemaker(sagemaker_kind)
# The API's default, which moto lacks.
named_in_sagemaker("NotebookInstance", RootAccess="Enabled")


# moto's own keeps the description under CloudFormation's spelling, which no client reads.
@handles("IoT::BillingGroup")
def billing_group(given, name):
    return Made(call("iot", "CreateBillingGroup", {"BillingGroupName": name}, given)["billingGroupName"])


# moto's own stays pending, where CloudFormation accepts a peering within one account.
@handles("EC2::VPCPeeringConnection")
def peering(given, _name):
    peering_id = call("ec2", "CreateVpcPeeringConnection", given)["VpcPeeringConnection"]["VpcPeeringConnectionId"]
    call("ec2", "AcceptVpcPeeringConnection", VpcPeeringConnectionId=peering_id)
    return Made(peering_id)


# moto's own has no root volume, and ignores SecurityGroupIds.
@handles("EC2::Instance")
def instance(given, _name):
    tags = [{"ResourceType": "instance", "Tags": given.pop("Tags")}] if "Tags" in given else []
    made = call("ec2", "RunInstances", given, MinCount=1, MaxCount=1, TagSpecifications=tags)
    return Made(made["Instances"][0]["InstanceId"])


# moto's own gives every group an empty MixedInstancesPolicy.
@handles("AutoScaling::AutoScalingGroup")
def auto_scaling_group(given, name):
    properties = {"AutoScalingGroupName": name, **given, "VPCZoneIdentifier": ",".join(given["VPCZoneIdentifier"])}
    call("autoscaling", "CreateAutoScalingGroup", properties)
    return Made(properties["AutoScalingGroupName"])


# moto's own has no Ref.
@handles("AutoScaling::ScheduledAction")
def scheduled_action(given, name):
    call("autoscaling", "PutScheduledUpdateGroupAction", given, ScheduledActionName=name)
    return Made(name)


# moto's own turns SNI on for HTTP, and gives a check without an address the address "None".
@handles("Route53::HealthCheck")
def health_check(given, name):
    return Made(call("route53", "CreateHealthCheck", given, CallerReference=name)["HealthCheck"]["Id"])


# moto's own ignores VPCSecurityGroups and DeletionProtection, and gives every engine MySQL's port.
@handles("RDS::DBInstance")
def database(given, name):
    properties = {"DBInstanceIdentifier": name.lower()} | renamed(given, VPCSecurityGroups="VpcSecurityGroupIds")
    return Made(call("rds", "CreateDBInstance", properties)["DBInstance"]["DBInstanceIdentifier"])


# moto's own ignores the name, and has no Ref.
@handles("Redshift::ClusterParameterGroup")
def warehouse_parameter_group(given, name):
    made = call("redshift", "CreateClusterParameterGroup", {"ParameterGroupName": name.lower()}, given)
    return Made(made["ClusterParameterGroup"]["ParameterGroupName"])


# moto has none of the types below.
@handles("CloudWatch::Alarm")
def alarm(given, name):
    call("cloudwatch", "PutMetricAlarm", {"AlarmName": name}, given)
    return Made(given.get("AlarmName", name))


@handles("Logs::MetricFilter")
def metric_filter(given, name):
    call("logs", "PutMetricFilter", {"FilterName": name}, given)
    return Made(given.get("FilterName", name))


@handles("SNS::Subscription")
def subscription(given, _name):
    target = {key: given.pop(key) for key in ("TopicArn", "Protocol", "Endpoint")}
    return Made(call("sns", "Subscribe", target, Attributes=given)["SubscriptionArn"])


@handles("SQS::QueuePolicy")
def queue_policy(given, _name):
    for url in given["Queues"]:
        call("sqs", "SetQueueAttributes", QueueUrl=url, Attributes={"Policy": given["PolicyDocument"]})
    return Made("")


@handles("ApiGateway::Stage")
def stage(given, _name):
    return Made(call("apigateway", "CreateStage", given)["stageName"])


@handles("Cognito::UserPool")
def user_pool(given, name):
    made = call("cognito-idp", "CreateUserPool", {"PoolName": name}, renamed(given, UserPoolName="PoolName"))
    return Made(made["UserPool"]["Id"])


@handles("Cognito::UserPoolClient")
def user_pool_client(given, name):
    return Made(call("cognito-idp", "CreateUserPoolClient", {"ClientName": name}, given)["UserPoolClient"]["ClientId"])
