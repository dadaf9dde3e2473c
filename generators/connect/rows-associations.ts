import { defineListed } from "../kit";
import { instance } from "./rows";

const connect = { service: "connect", api: "connect" };

const ofInstance = { InstanceId: "{parent.Id}" };

const storedKinds = [
  "AGENT_EVENTS",
  "ATTACHMENTS",
  "CALL_RECORDINGS",
  "CHAT_TRANSCRIPTS",
  "CONTACT_EVALUATIONS",
  "CONTACT_TRACE_RECORDS",
  "EMAIL_MESSAGES",
  "MEDIA_STREAMS",
  "REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS",
  "REAL_TIME_CONTACT_ANALYSIS_SEGMENTS",
  "REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS",
  "SCHEDULED_REPORTS",
  "SCREEN_RECORDINGS",
];

export const instanceStorageConfig = defineListed({
  type: "aws_connect_instance_storage_config",
  ...connect,
  parents: [instance],
  operation: "ListInstanceStorageConfigs",
  input: storedKinds.map((ResourceType) => ({ ...ofInstance, ResourceType })),
  items: "StorageConfigs",
  id: "{parent.Id}:{AssociationId}:{input.ResourceType}",
  suffix: "{input.ResourceType|lower}",
});

export const lambdaFunctionAssociation = defineListed({
  type: "aws_connect_lambda_function_association",
  ...connect,
  parents: [instance],
  operation: "ListLambdaFunctions",
  input: ofInstance,
  items: "LambdaFunctions",
  id: "{parent.Id},{item}",
  suffix: "{item|after function:}",
});

export const botAssociation = defineListed({
  type: "aws_connect_bot_association",
  ...connect,
  parents: [instance],
  operation: "ListBots",
  input: { ...ofInstance, LexVersion: "V1" },
  items: "LexBots.LexBot",
  id: "{parent.Id}:{Name}:{LexRegion}",
  suffix: "{Name}",
});

export const phoneNumber = defineListed({
  type: "aws_connect_phone_number",
  ...connect,
  operation: "ListPhoneNumbersV2",
  input: { MaxResults: 1000 },
  items: "ListPhoneNumbersSummaryList",
  id: "{PhoneNumberId}",
  name: "{PhoneNumberDescription ?? PhoneNumber}",
  exposes: { id: "{PhoneNumberId}", arn: "{PhoneNumberArn}" },
});

export const phoneNumberFlow = defineListed({
  type: "aws_connect_phone_number_contact_flow_association",
  ...connect,
  parents: [instance],
  operation: "ListFlowAssociations",
  input: { ...ofInstance, ResourceType: "VOICE_PHONE_NUMBER" },
  items: "FlowAssociationSummaryList",
  id: "{ResourceId|last},{parent.Id},{FlowId|last}",
  suffix: "{ResourceId|last}",
});
