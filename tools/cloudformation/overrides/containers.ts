import { flag, where, named, namedInLowerCase, type Overrides } from "../override";

const capacityProviders = {
  capacity_providers: "CapacityProviders",
  default_capacity_provider_strategy: "DefaultCapacityProviderStrategy",
};

const beanstalk =
  "application=ApplicationName setting=OptionSettings setting.name=OptionName setting.resource=ResourceName setting.value=Value?";

export const containers: Overrides = {
  "ECR::Repository": {
    arguments: {
      name: namedInLowerCase("RepositoryName", 256),
      force_delete: "EmptyOnDelete",
      "image_tag_mutability_exclusion_filter.filter": "ImageTagMutabilityExclusionFilterValue",
      "image_tag_mutability_exclusion_filter.filter_type": "ImageTagMutabilityExclusionFilterType",
    },
    attributes: { RepositoryUri: "repository_url" },
    others: [
      {
        type: "aws_ecr_repository_policy",
        suffix: "policy",
        when: "RepositoryPolicyText",
        arguments: { repository: "@Ref", policy: "RepositoryPolicyText" },
      },
      {
        type: "aws_ecr_lifecycle_policy",
        suffix: "lifecycle",
        from: "LifecyclePolicy",
        arguments: { repository: "@Ref", policy: "LifecyclePolicyText" },
      },
    ],
  },
  "ECR::RegistryPolicy": where("policy=PolicyText"),
  "Batch::JobQueue": where("name=JobQueueName* state=State?ENABLED"),
  "Batch::JobDefinition": where("Ref>arn", {
    arguments: {
      container_properties: { from: "ContainerProperties", camelCaseJson: true },
      ecs_properties: { from: "EcsProperties", camelCaseJson: true },
      node_properties: { from: "NodeProperties", camelCaseJson: true },
    },
  }),
  "EKS::IdentityProviderConfig": where("oidc.identity_provider_config_name=/IdentityProviderConfigName*", {
    implied: ["Type"],
  }),
  "ElasticBeanstalk::ApplicationVersion": where(
    "name=* application=ApplicationName bucket=SourceBundle.S3Bucket key=SourceBundle.S3Key Ref>name Id>name",
  ),
  "ElasticBeanstalk::ConfigurationTemplate": where(`name=* ${beanstalk} Ref>name TemplateName>name`),
  "ElasticBeanstalk::Environment": where(`${beanstalk} tier=Tier.Name`, {
    implied: ["Tier.Type", "Tier.Version"],
    arguments: { name: named("EnvironmentName", { maxLength: 40 }) },
  }),
  "ECS::CapacityProvider": {
    arguments: { name: named("Name", { maxLength: 255, reserved: ["aws", "ecs", "fargate"] }), cluster: "ClusterName" },
  },
  "ECS::Cluster": {
    arguments: {
      name: named("ClusterName"),
      setting: "ClusterSettings",
      "configuration.execute_command_configuration.log_configuration.s3_bucket_encryption_enabled":
        "S3EncryptionEnabled",
    },
    others: [
      {
        type: "aws_ecs_cluster_capacity_providers",
        suffix: "capacity",
        when: "CapacityProviders|DefaultCapacityProviderStrategy",
        arguments: { cluster_name: "@Ref", ...capacityProviders },
      },
    ],
  },
  "ECS::ClusterCapacityProviderAssociations": { arguments: { cluster_name: "Cluster" } },
  "ECS::Service": {
    arguments: {
      name: named("ServiceName"),
      desired_count: { from: "DesiredCount", otherwise: 1, unless: "[SchedulingStrategy=DAEMON]" },
      iam_role: "Role",
      deployment_maximum_percent: "DeploymentConfiguration.MaximumPercent",
      deployment_minimum_healthy_percent: "DeploymentConfiguration.MinimumHealthyPercent",
      deployment_circuit_breaker: "DeploymentConfiguration.DeploymentCircuitBreaker",
      deployment_configuration: { from: "DeploymentConfiguration", when: "DeploymentConfiguration.Strategy" },
      alarms: "DeploymentConfiguration.Alarms",
      "load_balancer.elb_name": "LoadBalancerName",
      network_configuration: "NetworkConfiguration.AwsvpcConfiguration",
      "network_configuration.assign_public_ip": { from: "AssignPublicIp", values: { ENABLED: true, DISABLED: false } },
      ordered_placement_strategy: "PlacementStrategies",
      service_registries: "ServiceRegistries",
      "service_connect_configuration.service.client_alias": "ClientAliases",
      "service_connect_configuration.service.tls.issuer_cert_authority": "IssuerCertificateAuthority",
    },
  },
  "ECS::TaskSet": where("network_configuration=NetworkConfiguration.AwsVpcConfiguration", {
    arguments: { "network_configuration.assign_public_ip": flag("AssignPublicIp", "ENABLED", "DISABLED") },
  }),
  "ECS::TaskDefinition": {
    arguments: {
      family: named("Family"),
      container_definitions: { from: "ContainerDefinitions", camelCaseJson: true },
      "proxy_configuration.properties": { from: "ProxyConfigurationProperties", pair: ["Name", "Value"] },
      "volume.host_path": "Host.SourcePath",
      "volume.configure_at_launch": "ConfiguredAtLaunch",
    },
  },
  "EKS::Addon": {
    arguments: {
      preserve: "PreserveOnDelete",
      resolve_conflicts_on_update: "ResolveConflicts",
      resolve_conflicts_on_create: { from: "ResolveConflicts", values: { PRESERVE: null } },
    },
  },
  "EKS::Cluster": {
    arguments: {
      name: named("Name", { maxLength: 100 }),
      vpc_config: "ResourcesVpcConfig",
      "remote_network_config.remote_node_networks": "RemoteNodeNetworks",
      "remote_network_config.remote_pod_networks": "RemotePodNetworks",
      encryption_config: "EncryptionConfig",
      enabled_cluster_log_types: "Logging.ClusterLogging.EnabledTypes.Type",
    },
    attributes: {
      Id: null,
      CertificateAuthorityData: "certificateAuthority.get(0).data",
      ClusterSecurityGroupId: "vpcConfig.clusterSecurityGroupId",
      OpenIdConnectIssuerUrl: "identity.get(0).oidc.get(0).issuer",
    },
  },
  "EKS::FargateProfile": {
    arguments: {
      fargate_profile_name: named("FargateProfileName", { maxLength: 63, reserved: ["eks-"] }),
      subnet_ids: "Subnets",
    },
  },
  "EKS::Nodegroup": {
    arguments: {
      scaling_config: { from: "ScalingConfig", otherwise: true },
      "scaling_config.desired_size": { from: "DesiredSize", otherwise: 2 },
      "scaling_config.max_size": { from: "MaxSize", otherwise: 2 },
      "scaling_config.min_size": { from: "MinSize", otherwise: 1 },
      node_role_arn: "NodeRole",
      subnet_ids: "Subnets",
      force_update_version: "ForceUpdateEnabled",
      "launch_template.version": { from: "Version", otherwise: "$Default" },
      "remote_access.source_security_group_ids": "SourceSecurityGroups",
    },
    attributes: { Ref: null, Id: null },
  },
};
