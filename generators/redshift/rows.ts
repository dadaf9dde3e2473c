import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";
import { cluster } from "./list-redshift";

const redshift = { service: "redshift", api: "redshift" };

export const logging = defineListed({
  type: "aws_redshift_logging",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterIdentifier"],
  operation: "DescribeLoggingStatus",
  input: { ClusterIdentifier: "{parent.ClusterIdentifier}" },
  exists: { field: "LoggingEnabled", equals: true },
  id: "{parent.ClusterIdentifier}",
});

export const snapshotCopy = defineListed({
  type: "aws_redshift_snapshot_copy",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterIdentifier"],
  operation: "DescribeClusters",
  input: { ClusterIdentifier: "{parent.ClusterIdentifier}" },
  items: "Clusters",
  exists: { present: "ClusterSnapshotCopyStatus.DestinationRegion" },
  id: "{ClusterIdentifier}",
});

export const usageLimit = defineListed({
  type: "aws_redshift_usage_limit",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterIdentifier"],
  operation: "DescribeUsageLimits",
  input: { ClusterIdentifier: "{parent.ClusterIdentifier}" },
  items: "UsageLimits",
  id: "{UsageLimitId}",
  suffix: "{FeatureType}",
  exposes: { arn: "arn:{partition}:redshift:{region}:{account}:usagelimit:{UsageLimitId}" },
  tags: "Tags",
});

export const partner = defineListed({
  type: "aws_redshift_partner",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterIdentifier"],
  operation: "DescribePartners",
  input: { AccountId: "{account}", ClusterIdentifier: "{parent.ClusterIdentifier}" },
  noneOn: ["UnsupportedOperationFault"],
  items: "PartnerIntegrationInfoList",
  id: "{account}:{parent.ClusterIdentifier}:{DatabaseName}:{PartnerName}",
  suffix: "{PartnerName}",
});

export const resourcePolicy = defineListed({
  type: "aws_redshift_resource_policy",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterNamespaceArn"],
  operation: "GetResourcePolicy",
  input: { ResourceArn: "{parent.ClusterNamespaceArn}" },
  noneOn: ["ResourceNotFoundFault", "UnsupportedOperationFault"],
  items: "ResourcePolicy",
  exists: { present: "Policy" },
  id: "{parent.ClusterNamespaceArn}",
});

export const snapshot = defineListed({
  type: "aws_redshift_cluster_snapshot",
  ...redshift,
  operation: "DescribeClusterSnapshots",
  input: { SnapshotType: "manual" },
  items: "Snapshots",
  exists: { field: "SnapshotType", equals: "manual" },
  id: "{SnapshotIdentifier}",
  name: "{SnapshotIdentifier}",
  vpcId: "{VpcId}",
  exposes: { arn: "arn:{partition}:redshift:{region}:{account}:snapshot:{ClusterIdentifier}/{SnapshotIdentifier}" },
  holdsData: true,
  tags: "Tags",
  rules: [
    {
      when: { field: "OwnerAccount", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
    {
      when: { field: "Tags.Key", prefix: "aws:backup:" },
      verdict: ownedBy("AWS Backup", "it has a tag that starts with aws:backup:"),
    },
    { when: { field: "Status", equals: "deleted" }, verdict: beingDeleted("its state says so") },
  ],
});

export const snapshotCopyGrant = defineListed({
  type: "aws_redshift_snapshot_copy_grant",
  ...redshift,
  operation: "DescribeSnapshotCopyGrants",
  items: "SnapshotCopyGrants",
  id: "{SnapshotCopyGrantName}",
  name: "{SnapshotCopyGrantName}",
  exposes: {
    snapshot_copy_grant_name: "{SnapshotCopyGrantName}",
    arn: "arn:{partition}:redshift:{region}:{account}:snapshotcopygrant:{SnapshotCopyGrantName}",
  },
  tags: "Tags",
});

export const scheduledAction = defineListed({
  type: "aws_redshift_scheduled_action",
  ...redshift,
  operation: "DescribeScheduledActions",
  items: "ScheduledActions",
  id: "{ScheduledActionName}",
  name: "{ScheduledActionName}",
});

export const authenticationProfile = defineListed({
  type: "aws_redshift_authentication_profile",
  ...redshift,
  operation: "DescribeAuthenticationProfiles",
  items: "AuthenticationProfiles",
  id: "{AuthenticationProfileName}",
  name: "{AuthenticationProfileName}",
});

export const endpointAccess = defineListed({
  type: "aws_redshift_endpoint_access",
  ...redshift,
  operation: "DescribeEndpointAccess",
  items: "EndpointAccessList",
  exists: { present: "ClusterIdentifier" },
  id: "{EndpointName}",
  name: "{EndpointName}",
  vpcId: "{VpcEndpoint.VpcId}",
  rules: [{ when: { field: "EndpointStatus", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const endpointAuthorization = defineListed({
  type: "aws_redshift_endpoint_authorization",
  ...redshift,
  parents: [cluster],
  parentFields: ["ClusterIdentifier"],
  operation: "DescribeEndpointAuthorization",
  input: { ClusterIdentifier: "{parent.ClusterIdentifier}" },
  items: "EndpointAuthorizationList",
  id: "{Grantee}:{ClusterIdentifier}",
  suffix: "{Grantee}",
  rules: [{ when: { field: "Status", equals: "Revoking" }, verdict: beingDeleted("its state says so") }],
});

export const hsmClientCertificate = defineListed({
  type: "aws_redshift_hsm_client_certificate",
  ...redshift,
  operation: "DescribeHsmClientCertificates",
  items: "HsmClientCertificates",
  id: "{HsmClientCertificateIdentifier}",
  name: "{HsmClientCertificateIdentifier}",
  exposes: { arn: "arn:{partition}:redshift:{region}:{account}:hsmclientcertificate:{HsmClientCertificateIdentifier}" },
  tags: "Tags",
});

export const integration = defineListed({
  type: "aws_redshift_integration",
  ...redshift,
  operation: "DescribeIntegrations",
  noneOn: ["UnsupportedOperationFault"],
  items: "Integrations",
  exists: { field: "IntegrationArn", prefix: "arn:{partition}:redshift:" },
  id: "{IntegrationArn}",
  name: "{IntegrationName}",
  exposes: { arn: "{IntegrationArn}" },
  tags: "Tags",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

// A share with a namespace of the same account is granted in SQL, and needs no authorization.
export const dataShareAuthorization = defineListed({
  type: "aws_redshift_data_share_authorization",
  ...redshift,
  operation: "DescribeDataSharesForProducer",
  items: "DataShares.DataShareAssociations",
  exists: {
    all: [
      { field: "Status", equals: ["AUTHORIZED", "ACTIVE"] },
      { field: "ConsumerIdentifier", pattern: /^(DataCatalog\/)?\d{12}$/ },
    ],
  },
  id: "{outer.DataShareArn},{ConsumerIdentifier}",
  name: "{outer.DataShareArn|last}-{ConsumerIdentifier}",
  rules: [{ when: { present: "outer.ManagedBy" }, verdict: ownedBy("another service", "its datashare has ManagedBy") }],
});

export const dataShareAssociation = defineListed({
  type: "aws_redshift_data_share_consumer_association",
  ...redshift,
  operation: "DescribeDataSharesForConsumer",
  items: "DataShares.DataShareAssociations",
  exists: {
    all: [
      { field: "Status", equals: "ACTIVE" },
      {
        any: [
          { field: "ConsumerIdentifier", prefix: "arn:{partition}:glue:" },
          {
            not: {
              field: "outer.ProducerArn",
              prefix: [
                "arn:{partition}:redshift:{region}:{account}:",
                "arn:{partition}:redshift-serverless:{region}:{account}:",
              ],
            },
          },
        ],
      },
    ],
  },
  id: "{outer.DataShareArn},,{ConsumerIdentifier},",
  name: "{outer.DataShareArn|last}",
  rules: [
    {
      when: { not: { field: "ConsumerIdentifier", prefix: "arn:" } },
      verdict: unsupported("it is for a whole account or region, which takes another form of id"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_redshift_cluster_iam_roles: "The iam_roles of aws_redshift_cluster hold it.",
  aws_redshift_hsm_configuration: "Its code needs the HSM's password and certificate, which AWS never returns.",
  aws_redshiftdata_statement: "A statement is a query that runs once, not infrastructure.",
});
