import { defineSeeds } from "../rig/seeds";

const statement = {
  Effect: "Allow",
  Principal: { AWS: "arn:aws:iam::111122223333:root" },
  Action: "ses:SendEmail",
  Resource: "*",
};
const TopicArn = "arn:aws:sns:{{region}}:{{account}}:bounces";

export default defineSeeds({
  seeds: [
    { call: "ses CreateReceiptRuleSet", input: { RuleSetName: "inbound" } },
    { call: "ses CreateReceiptRuleSet", input: { RuleSetName: "spare" } },
    {
      call: "ses SetActiveReceiptRuleSet",
      input: { RuleSetName: "inbound" },
      type: "aws_ses_active_receipt_rule_set",
      plans: { rule_set_name: "inbound" },
    },
    { call: "sesv2 CreateEmailIdentity", input: { EmailIdentity: "example.com" } },
    {
      call: "ses SetIdentityMailFromDomain",
      input: { Identity: "example.com", MailFromDomain: "mail.example.com", BehaviorOnMXFailure: "RejectMessage" },
      type: "aws_ses_domain_mail_from",
      holds: { mail_from_domain: "mail.example.com", behavior_on_mx_failure: "RejectMessage" },
    },
    {
      call: "ses SetIdentityNotificationTopic",
      input: { Identity: "example.com", NotificationType: "Bounce", SnsTopic: TopicArn },
      type: "aws_ses_identity_notification_topic",
      holds: { notification_type: "Bounce" },
      plans: { topic_arn: TopicArn },
    },
    {
      call: "sesv2 CreateEmailIdentityPolicy",
      input: {
        EmailIdentity: "example.com",
        PolicyName: "partner",
        Policy: JSON.stringify({ Version: "2012-10-17", Statement: [statement] }),
      },
      type: "aws_ses_identity_policy",
      holds: { name: "partner" },
    },
    {
      call: "sesv2 CreateContactList",
      input: { ContactListName: "news", Description: "Monthly news" },
      type: "aws_sesv2_contact_list",
      holds: { contact_list_name: "news", description: "Monthly news" },
    },
    {
      call: "sesv2 CreateDedicatedIpPool",
      input: { PoolName: "marketing", ScalingMode: "STANDARD" },
      type: "aws_sesv2_dedicated_ip_pool",
      holds: { pool_name: "marketing" },
    },
  ],
});
