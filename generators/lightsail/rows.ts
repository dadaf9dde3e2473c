import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";

const lightsail = { service: "lightsail", api: "lightsail" };

export const instance = defineListed({
  type: "aws_lightsail_instance",
  ...lightsail,
  operation: "GetInstances",
  items: "instances",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
  holdsData: true,
  rules: [
    {
      when: { field: "state.name", equals: ["shutting-down", "terminated"] },
      verdict: beingDeleted("its state.name says so"),
    },
  ],
});

export const disk = defineListed({
  type: "aws_lightsail_disk",
  ...lightsail,
  operation: "GetDisks",
  items: "disks",
  exists: { not: { field: "isSystemDisk", equals: true } },
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
  holdsData: true,
});

export const diskAttachment = defineListed({
  type: "aws_lightsail_disk_attachment",
  ...lightsail,
  parents: [disk],
  operation: "GetDisk",
  input: { diskName: "{parent.name}" },
  items: "disk",
  exists: { present: "attachedTo" },
  id: "{name},{attachedTo}",
});

export const staticIp = defineListed({
  type: "aws_lightsail_static_ip",
  ...lightsail,
  operation: "GetStaticIps",
  items: "staticIps",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
});

export const staticIpAttachment = defineListed({
  type: "aws_lightsail_static_ip_attachment",
  ...lightsail,
  parents: [staticIp],
  operation: "GetStaticIp",
  input: { staticIpName: "{parent.name}" },
  items: "staticIp",
  exists: { present: "attachedTo" },
  id: "{name}",
});

export const database = defineListed({
  type: "aws_lightsail_database",
  ...lightsail,
  operation: "GetRelationalDatabases",
  items: "relationalDatabases",
  id: "{name}",
  name: "{name}",
  exposes: { relational_database_name: "{name}", arn: "{arn}" },
  tags: "tags",
  holdsData: true,
  rules: [{ when: { field: "state", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  adopted: { settings: { skip_final_snapshot: false, final_snapshot_name: "{id|finalSnapshot}" } },
});

export const bucket = defineListed({
  type: "aws_lightsail_bucket",
  ...lightsail,
  operation: "GetBuckets",
  items: "buckets",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
  holdsData: true,
});

export const bucketResourceAccess = defineListed({
  type: "aws_lightsail_bucket_resource_access",
  ...lightsail,
  parents: [bucket],
  operation: "GetBuckets",
  input: { bucketName: "{parent.name}", includeConnectedResources: true },
  items: "buckets.resourcesReceivingAccess",
  id: "{parent.name},{name}",
  suffix: "{name}",
});

export const certificate = defineListed({
  type: "aws_lightsail_certificate",
  ...lightsail,
  operation: "GetCertificates",
  items: "certificates",
  id: "{certificateName}",
  name: "{certificateName}",
  exposes: { name: "{certificateName}", arn: "{certificateArn}" },
  tags: "tags",
});

export const containerService = defineListed({
  type: "aws_lightsail_container_service",
  ...lightsail,
  operation: "GetContainerServices",
  items: "containerServices",
  id: "{containerServiceName}",
  name: "{containerServiceName}",
  exposes: { name: "{containerServiceName}", arn: "{arn}" },
  tags: "tags",
  rules: [{ when: { field: "state", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

// Every deploy adds a version, so only the current one is taken.
export const deployment = defineListed({
  type: "aws_lightsail_container_service_deployment_version",
  ...lightsail,
  parents: [containerService],
  operation: "GetContainerServices",
  input: { serviceName: "{parent.containerServiceName}" },
  items: "containerServices.currentDeployment",
  id: "{parent.containerServiceName}/{version}",
});

export const distribution = defineListed({
  type: "aws_lightsail_distribution",
  ...lightsail,
  operation: "GetDistributions",
  items: "distributions",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
  regions: ["us-east-1"],
});

// The provider takes the full name in the id, and stores it without the domain.
export const domainEntry = defineListed({
  type: "aws_lightsail_domain_entry",
  ...lightsail,
  operation: "GetDomains",
  items: "domains.domainEntries",
  id: "{name},{outer.name},{type},{target}",
  name: "{name}-{type}",
  regions: ["us-east-1"],
  rules: [
    {
      when: {
        all: [
          { field: "type", equals: ["NS", "SOA"] },
          { field: "name", equals: "{outer.name}" },
        ],
      },
      verdict: ownedBy("Lightsail", "every zone has this record"),
    },
    {
      when: { field: "target", pattern: /,/ },
      verdict: unsupported("its target has a comma, which separates the parts of the provider's id"),
    },
  ],
});

export const lb = defineListed({
  type: "aws_lightsail_lb",
  ...lightsail,
  operation: "GetLoadBalancers",
  items: "loadBalancers",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
});

const ofLb = { loadBalancerName: "{parent.name}" };

export const lbAttachment = defineListed({
  type: "aws_lightsail_lb_attachment",
  ...lightsail,
  parents: [lb],
  operation: "GetLoadBalancer",
  input: ofLb,
  items: "loadBalancer.instanceHealthSummary",
  id: "{parent.name},{instanceName}",
  suffix: "{instanceName}",
});

export const lbCertificate = defineListed({
  type: "aws_lightsail_lb_certificate",
  ...lightsail,
  parents: [lb],
  operation: "GetLoadBalancerTlsCertificates",
  input: ofLb,
  items: "tlsCertificates",
  id: "{parent.name},{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
});

export const lbCertificateAttachment = defineListed({
  type: "aws_lightsail_lb_certificate_attachment",
  ...lightsail,
  parents: [lb],
  operation: "GetLoadBalancer",
  input: ofLb,
  items: "loadBalancer.tlsCertificateSummaries",
  exists: { field: "isAttached", equals: true },
  id: "{parent.name},{name}",
  suffix: "{name}",
});

export const lbHttpsRedirectionPolicy = defineListed({
  type: "aws_lightsail_lb_https_redirection_policy",
  ...lightsail,
  parents: [lb],
  operation: "GetLoadBalancer",
  input: ofLb,
  items: "loadBalancer",
  exists: { field: "httpsRedirectionEnabled", equals: true },
  id: "{name}",
});

export const lbStickinessPolicy = defineListed({
  type: "aws_lightsail_lb_stickiness_policy",
  ...lightsail,
  parents: [lb],
  operation: "GetLoadBalancer",
  input: ofLb,
  items: "loadBalancer",
  exists: { field: "configurationOptions.SessionStickinessEnabled", equals: "true" },
  id: "{name}",
});

export const unlisted = defineUnlisted({
  aws_lightsail_bucket_access_key: "It is a credential, whose secret AWS gives only when it is made.",
});
