import { defineListed, defineUnlisted, unsupported } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const securityLake = {
  service: "securitylake",
  api: "securitylake",
  noneOn: [
    ...notTheAdministrator,
    "ResourceNotFoundException",
    { name: "UnauthorizedException", message: /^Unauthorized$|Security Lake/ },
  ],
};
const inThisRegion = { ...securityLake, input: { regions: ["{region}"] } };

export const dataLake = defineListed({
  type: "aws_securitylake_data_lake",
  ...inThisRegion,
  operation: "ListDataLakes",
  items: "dataLakes",
  id: "{dataLakeArn}",
  name: "security lake",
  exposes: { arn: "{dataLakeArn}" },
  holdsData: true,
  rules: [
    {
      when: { present: "dataLakeArn" },
      verdict: unsupported("the provider needs its metastore manager's role, which AWS does not return"),
    },
  ],
});

export const awsSource = defineListed({
  type: "aws_securitylake_aws_log_source",
  ...inThisRegion,
  operation: "ListLogSources",
  items: "sources.sources.awsLogSource",
  id: "{sourceName}",
  name: "{sourceName|lower}",
  rules: [
    {
      when: { present: "sourceName" },
      verdict: unsupported("its import id names neither the accounts nor the regions that it collects from"),
    },
  ],
});

export const customSource = defineListed({
  type: "aws_securitylake_custom_log_source",
  ...inThisRegion,
  operation: "ListLogSources",
  items: "sources.sources.customLogSource",
  id: "{sourceName}",
  name: "{sourceName}",
  rules: [
    {
      when: { present: "sourceName" },
      verdict: unsupported(
        "the provider needs its crawler's role and its provider's identity, which AWS does not return",
      ),
    },
  ],
});

export const subscriber = defineListed({
  type: "aws_securitylake_subscriber",
  ...securityLake,
  operation: "ListSubscribers",
  items: "subscribers",
  id: "{subscriberId}",
  name: "{subscriberName}",
  exposes: { id: "{subscriberId}", arn: "{subscriberArn}" },
});

export const unlisted = defineUnlisted({
  aws_securitylake_subscriber_notification: "AWS has no call that lists or returns a notification's settings.",
});
