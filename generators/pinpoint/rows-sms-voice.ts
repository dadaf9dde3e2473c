import { beingDeleted, defineListed, ownedBy } from "../kit";

const smsVoice = { service: "pinpointsmsvoicev2", api: "pinpoint-sms-voice-v2" };

export const configurationSet = defineListed({
  type: "aws_pinpointsmsvoicev2_configuration_set",
  ...smsVoice,
  operation: "DescribeConfigurationSets",
  items: "ConfigurationSets",
  id: "{ConfigurationSetName}",
  name: "{ConfigurationSetName}",
  exposes: { name: "{ConfigurationSetName}", arn: "{ConfigurationSetArn}" },
});

export const optOutList = defineListed({
  type: "aws_pinpointsmsvoicev2_opt_out_list",
  ...smsVoice,
  operation: "DescribeOptOutLists",
  input: { Owner: "SELF" },
  items: "OptOutLists",
  id: "{OptOutListName}",
  name: "{OptOutListName}",
  exposes: { name: "{OptOutListName}", arn: "{OptOutListArn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "OptOutListName", equals: "Default" },
      verdict: ownedBy("AWS", "every account has the list named Default"),
    },
  ],
});

export const phoneNumber = defineListed({
  type: "aws_pinpointsmsvoicev2_phone_number",
  ...smsVoice,
  operation: "DescribePhoneNumbers",
  input: { Owner: "SELF" },
  items: "PhoneNumbers",
  id: "{PhoneNumberId}",
  name: "{PhoneNumber}",
  exposes: { id: "{PhoneNumberId}", arn: "{PhoneNumberArn}" },
  rules: [{ when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its Status says so") }],
});
