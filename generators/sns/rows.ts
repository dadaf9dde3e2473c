import { askedIf, defineListed, defineUnlisted } from "../kit";
import { topic } from "./topic";

const sns = { service: "sns", api: "sns" };

export const platformApplication = defineListed({
  type: "aws_sns_platform_application",
  ...sns,
  operation: "ListPlatformApplications",
  items: "PlatformApplications",
  id: "{PlatformApplicationArn}",
  name: "{PlatformApplicationArn|last}",
  exposes: { arn: "{PlatformApplicationArn}" },
});

export const dataProtectionPolicy = askedIf(
  { not: { field: "parent.arn", pattern: /\.fifo$/ } },
  defineListed({
    type: "aws_sns_topic_data_protection_policy",
    ...sns,
    parents: [topic],
    parentFields: ["arn"],
    operation: "GetDataProtectionPolicy",
    input: { ResourceArn: "{parent.arn}" },
    id: "{parent.arn}",
    suffix: "data protection",
    exists: { present: "DataProtectionPolicy" },
  }),
);

export const unlisted = defineUnlisted({
  aws_sns_topic_policy: "The policy argument of aws_sns_topic holds it.",
});
