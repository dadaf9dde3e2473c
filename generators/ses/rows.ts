import { GetIdentityNotificationAttributesCommand, SESClient } from "@aws-sdk/client-ses";
import { askedIf, awsDefault, defineListed, defineListing, defineUnlisted, joinId, ownedBy } from "../kit";
import { configurationSet, domainIdentity, emailIdentity, receiptRuleSet } from "./list-ses";

// SES allows one call a second, so rows share calls wherever they can.
const ses = { service: "ses", api: "ses" };
const sesV2 = { service: "ses", api: "sesv2" };

export const activeRuleSet = defineListed({
  type: "aws_ses_active_receipt_rule_set",
  ...ses,
  parents: [receiptRuleSet],
  parentFields: ["Name"],
  operation: "DescribeActiveReceiptRuleSet",
  items: "Metadata",
  id: "{Name}",
  suffix: "active",
  exists: { field: "Name", equals: "{parent.Name}" },
});

export const receiptFilter = defineListed({
  type: "aws_ses_receipt_filter",
  ...ses,
  operation: "ListReceiptFilters",
  items: "Filters",
  id: "{Name}",
  name: "{Name}",
});

// Only the version 2 type can describe a destination in EventBridge or Pinpoint.
export const eventDestination = defineListed({
  type: "aws_sesv2_configuration_set_event_destination",
  ...sesV2,
  parents: [configurationSet],
  parentFields: ["Name"],
  operation: "GetConfigurationSetEventDestinations",
  input: { ConfigurationSetName: "{parent.Name}" },
  items: "EventDestinations",
  id: "{parent.Name}|{Name}",
  suffix: "{Name}",
  sameAs: ["aws_ses_event_destination"],
});

const identityDetails = { ...sesV2, operation: "GetEmailIdentity", input: { EmailIdentity: "{parent}" } };

export const dkim = defineListed({
  type: "aws_ses_domain_dkim",
  ...identityDetails,
  parents: [domainIdentity],
  parentFields: [""],
  id: "{parent}",
  suffix: "dkim",
  exists: {
    all: [
      { present: "DkimAttributes.Tokens" },
      { not: { field: "DkimAttributes.SigningAttributesOrigin", differs: "AWS_SES" } },
    ],
  },
});

export const mailFrom = defineListed({
  type: "aws_ses_domain_mail_from",
  ...identityDetails,
  parents: [domainIdentity, emailIdentity],
  parentFields: [""],
  id: "{parent}",
  suffix: "mail from",
  exists: { present: "MailFromAttributes.MailFromDomain" },
  sameAs: ["aws_sesv2_email_identity_mail_from_attributes"],
});

export const identityPolicy = defineListed({
  type: "aws_ses_identity_policy",
  ...identityDetails,
  parents: [domainIdentity, emailIdentity],
  parentFields: [""],
  items: "Policies.*",
  id: "{parent}|{key}",
  suffix: "{key}",
  sameAs: ["aws_sesv2_email_identity_policy"],
});

export const feedback = defineListed({
  type: "aws_sesv2_email_identity_feedback_attributes",
  ...identityDetails,
  parents: [domainIdentity, emailIdentity],
  parentFields: [""],
  id: "{parent}",
  suffix: "feedback",
  // Forwarding is on until someone turns it off.
  exists: { field: "FeedbackForwardingStatus", equals: false },
});

export const notificationTopic = defineListing({
  type: "aws_ses_identity_notification_topic",
  service: "ses",
  permissions: ["ses:GetIdentityNotificationAttributes"],
  parents: [domainIdentity, emailIdentity],
  async list(aws, identity) {
    const reply = await aws
      .client(SESClient)
      .send(new GetIdentityNotificationAttributesCommand({ Identities: [identity] }));
    const topics = reply.NotificationAttributes?.[identity];
    const kinds = ["Bounce", "Complaint", "Delivery"] as const;
    return kinds.filter((kind) => topics?.[`${kind}Topic`]).map((kind) => ({ identity, kind }));
  },
  importId: ({ identity, kind }) => joinId("|", identity, kind),
  identify: ({ kind }) => ({ suffix: kind }),
});

export const suppression = defineListed({
  type: "aws_sesv2_account_suppression_attributes",
  ...sesV2,
  operation: "GetAccount",
  id: "{account}",
  name: "suppression",
  rules: [
    {
      when: {
        any: [
          { absent: "SuppressionAttributes.SuppressedReasons" },
          {
            all: ["BOUNCE", "COMPLAINT"].map((equals) => ({
              field: "SuppressionAttributes.SuppressedReasons",
              equals,
            })),
          },
        ],
      },
      verdict: awsDefault(
        "it suppresses both bounces and complaints, as in a new account, or neither, as in an old one",
      ),
    },
  ],
});

export const deliverabilityManager = defineListed({
  type: "aws_sesv2_account_vdm_attributes",
  ...sesV2,
  operation: "GetAccount",
  id: "ses-account-vdm-attributes",
  name: "deliverability manager",
  rules: [
    { when: { not: { field: "VdmAttributes.VdmEnabled", equals: "ENABLED" } }, verdict: awsDefault("it is off") },
  ],
});

export const contactList = defineListed({
  type: "aws_sesv2_contact_list",
  ...sesV2,
  operation: "ListContactLists",
  items: "ContactLists",
  id: "{ContactListName}",
  name: "{ContactListName}",
  exposes: { arn: "arn:{partition}:ses:{region}:{account}:contact-list/{ContactListName}" },
  holdsData: true,
});

export const ipPool = defineListed({
  type: "aws_sesv2_dedicated_ip_pool",
  ...sesV2,
  operation: "ListDedicatedIpPools",
  items: "DedicatedIpPools",
  id: "{item}",
  name: "{item}",
  exposes: { pool_name: "{item}", arn: "arn:{partition}:ses:{region}:{account}:dedicated-ip-pool/{item}" },
  rules: [
    {
      when: { field: "item", equals: ["ses-default-dedicated-pool", "ses-shared-pool"] },
      verdict: ownedBy("AWS", "it is one of the pools that SES provides"),
    },
  ],
});

export const ipAssignment = askedIf(
  { not: { field: "parent.item", equals: "ses-shared-pool" } },
  defineListed({
    type: "aws_sesv2_dedicated_ip_assignment",
    ...sesV2,
    parents: [ipPool],
    operation: "GetDedicatedIps",
    input: { PoolName: "{parent.item}" },
    items: "DedicatedIps",
    id: "{Ip},{parent.item}",
    suffix: "{Ip}",
    detail: { operation: "GetDedicatedIpPool", input: { PoolName: "{parent.item}" } },
    rules: [
      {
        when: { field: "detail.DedicatedIpPool.ScalingMode", equals: "MANAGED" },
        verdict: ownedBy("SES", "its pool's scaling mode is MANAGED"),
      },
    ],
  }),
);

export const unlisted = defineUnlisted({
  aws_sesv2_configuration_set: "It is the same object as aws_ses_configuration_set.",
  aws_sesv2_email_identity: "It is the same object as aws_ses_domain_identity or aws_ses_email_identity.",
});
