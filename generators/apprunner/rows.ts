import { awsDefault, beingDeleted, defineListed, ownedBy } from "../kit";

const appRunner = { service: "apprunner", api: "apprunner" };

/** App Runner gives the configurations that it provides an id of zeros and a one. */
const stockArn = /\/DefaultConfiguration\/1\/0+1$/;
const stock = ownedBy("AWS", "it is the DefaultConfiguration that App Runner provides");

const inactive = { when: { field: "Status", pattern: /^inactive$/i }, verdict: beingDeleted("its status is inactive") };

export const service = defineListed({
  type: "aws_apprunner_service",
  ...appRunner,
  operation: "ListServices",
  items: "ServiceSummaryList",
  id: "{ServiceArn}",
  name: "{ServiceName}",
  exposes: { arn: "{ServiceArn}" },
  rules: [{ when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its status says so") }],
});

export const customDomain = defineListed({
  type: "aws_apprunner_custom_domain_association",
  ...appRunner,
  parents: [service],
  operation: "DescribeCustomDomains",
  input: { ServiceArn: "{parent.ServiceArn}" },
  items: "CustomDomains",
  id: "{DomainName},{parent.ServiceArn}",
  suffix: "{DomainName}",
  rules: [{ when: { field: "Status", pattern: /^deleting$/i }, verdict: beingDeleted("its status says so") }],
});

export const autoScaling = defineListed({
  type: "aws_apprunner_auto_scaling_configuration_version",
  ...appRunner,
  operation: "ListAutoScalingConfigurations",
  input: { LatestOnly: false },
  items: "AutoScalingConfigurationSummaryList",
  id: "{AutoScalingConfigurationArn}",
  name: "{AutoScalingConfigurationName} v{AutoScalingConfigurationRevision}",
  exposes: { arn: "{AutoScalingConfigurationArn}" },
  rules: [{ when: { field: "AutoScalingConfigurationArn", pattern: stockArn }, verdict: stock }, inactive],
});

export const defaultAutoScaling = defineListed({
  type: "aws_apprunner_default_auto_scaling_configuration_version",
  ...appRunner,
  operation: "ListAutoScalingConfigurations",
  input: { LatestOnly: false },
  items: "AutoScalingConfigurationSummaryList",
  id: "{region}",
  name: "default",
  exists: { field: "IsDefault", equals: true },
  rules: [
    {
      when: { field: "AutoScalingConfigurationArn", pattern: stockArn },
      verdict: awsDefault("it names the configuration that App Runner provides"),
    },
  ],
});

export const observability = defineListed({
  type: "aws_apprunner_observability_configuration",
  ...appRunner,
  operation: "ListObservabilityConfigurations",
  input: { LatestOnly: false },
  items: "ObservabilityConfigurationSummaryList",
  id: "{ObservabilityConfigurationArn}",
  name: "{ObservabilityConfigurationName} v{ObservabilityConfigurationRevision}",
  exposes: { arn: "{ObservabilityConfigurationArn}" },
  rules: [{ when: { field: "ObservabilityConfigurationArn", pattern: stockArn }, verdict: stock }],
});

export const connection = defineListed({
  type: "aws_apprunner_connection",
  ...appRunner,
  operation: "ListConnections",
  items: "ConnectionSummaryList",
  id: "{ConnectionName}",
  name: "{ConnectionName}",
  exposes: { arn: "{ConnectionArn}" },
  rules: [{ when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its status says so") }],
});

export const vpcConnector = defineListed({
  type: "aws_apprunner_vpc_connector",
  ...appRunner,
  operation: "ListVpcConnectors",
  items: "VpcConnectors",
  id: "{VpcConnectorArn}",
  name: "{VpcConnectorName}",
  exposes: { arn: "{VpcConnectorArn}" },
  rules: [inactive],
  vpcAnchor: true,
});

export const vpcIngress = defineListed({
  type: "aws_apprunner_vpc_ingress_connection",
  ...appRunner,
  operation: "ListVpcIngressConnections",
  items: "VpcIngressConnectionSummaryList",
  id: "{VpcIngressConnectionArn}",
  name: "{VpcIngressConnectionArn|after /|before /}",
  exposes: { arn: "{VpcIngressConnectionArn}" },
});
