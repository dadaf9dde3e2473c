import { defineListed, type Condition } from "../kit";

const pinpoint = { service: "pinpoint", api: "pinpoint" };

export const app = defineListed({
  type: "aws_pinpoint_app",
  ...pinpoint,
  operation: "GetApps",
  items: "ApplicationsResponse.Item",
  id: "{Id}",
  name: "{Name}",
  exposes: { application_id: "{Id}", arn: "{Arn}" },
  tags: "tags",
  holdsData: true,
  stock: { campaign_hook: {}, limits: {}, quiet_time: {} },
});

// GetChannels holds no credentials, unlike the calls for some single channels.
const channel = {
  ...pinpoint,
  parents: [app],
  operation: "GetChannels",
  input: { ApplicationId: "{parent.Id}" },
  items: "ChannelsResponse.Channels.*",
  id: "{parent.Id}",
};

const isChannel = (kind: string): Condition => ({
  all: [{ field: "key", equals: kind }, { not: { field: "value.IsArchived", equals: true } }],
});

export const channels = [
  defineListed({ type: "aws_pinpoint_adm_channel", ...channel, exists: isChannel("ADM") }),
  defineListed({ type: "aws_pinpoint_apns_channel", ...channel, exists: isChannel("APNS") }),
  defineListed({ type: "aws_pinpoint_apns_sandbox_channel", ...channel, exists: isChannel("APNS_SANDBOX") }),
  defineListed({ type: "aws_pinpoint_apns_voip_channel", ...channel, exists: isChannel("APNS_VOIP") }),
  defineListed({ type: "aws_pinpoint_apns_voip_sandbox_channel", ...channel, exists: isChannel("APNS_VOIP_SANDBOX") }),
  defineListed({ type: "aws_pinpoint_baidu_channel", ...channel, exists: isChannel("BAIDU"), readsSecret: true }),
  defineListed({ type: "aws_pinpoint_email_channel", ...channel, exists: isChannel("EMAIL") }),
  defineListed({ type: "aws_pinpoint_gcm_channel", ...channel, exists: isChannel("GCM"), readsSecret: true }),
  defineListed({ type: "aws_pinpoint_sms_channel", ...channel, exists: isChannel("SMS") }),
];

export const eventStream = defineListed({
  type: "aws_pinpoint_event_stream",
  ...pinpoint,
  parents: [app],
  operation: "GetEventStream",
  input: { ApplicationId: "{parent.Id}" },
  items: "EventStream",
  noneOn: ["NotFoundException"],
  id: "{parent.Id}",
});

export const emailTemplate = defineListed({
  type: "aws_pinpoint_email_template",
  ...pinpoint,
  operation: "ListTemplates",
  input: { TemplateType: "EMAIL" },
  items: "TemplatesResponse.Item",
  id: "{TemplateName}",
  name: "{TemplateName}",
  exposes: { template_name: "{TemplateName}", arn: "{Arn}" },
  tags: "tags",
});
