import { defineListed } from "../kit";

const voice = { service: "chimesdkvoice", api: "chime-sdk-voice" };

export const globalSettings = defineListed({
  type: "aws_chimesdkvoice_global_settings",
  ...voice,
  operation: "GetGlobalSettings",
  items: "VoiceConnector",
  exists: { present: "CdrBucket" },
  id: "{account}",
  name: "voice",
  scope: "global",
  regions: ["us-east-1"],
});

export const sipMediaApplication = defineListed({
  type: "aws_chimesdkvoice_sip_media_application",
  ...voice,
  operation: "ListSipMediaApplications",
  items: "SipMediaApplications",
  id: "{SipMediaApplicationId}",
  name: "{Name}",
  exposes: { id: "{SipMediaApplicationId}", arn: "{SipMediaApplicationArn}" },
});

export const sipRule = defineListed({
  type: "aws_chimesdkvoice_sip_rule",
  ...voice,
  operation: "ListSipRules",
  items: "SipRules",
  id: "{SipRuleId}",
  name: "{Name}",
  exposes: { id: "{SipRuleId}" },
});

export const voiceProfileDomain = defineListed({
  type: "aws_chimesdkvoice_voice_profile_domain",
  ...voice,
  operation: "ListVoiceProfileDomains",
  items: "VoiceProfileDomains",
  id: "{VoiceProfileDomainId}",
  name: "{Name}",
  exposes: { id: "{VoiceProfileDomainId}", arn: "{VoiceProfileDomainArn}" },
  holdsData: true,
});
