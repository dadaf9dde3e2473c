import { awsDefault, beingDeleted, defineListed, defineUnlisted } from "../kit";

const lex = { service: "lexv2models", api: "lexv2-models" };

export const bot = defineListed({
  type: "aws_lexv2models_bot",
  ...lex,
  operation: "ListBots",
  items: "botSummaries",
  id: "{botId}",
  name: "{botName}",
  exposes: { id: "{botId}", arn: "arn:{partition}:lex:{region}:{account}:bot/{botId}" },
  rules: [{ when: { field: "botStatus", equals: "Deleting" }, verdict: beingDeleted("its botStatus says so") }],
});

// Only the draft of a bot can be edited.
export const botLocale = defineListed({
  type: "aws_lexv2models_bot_locale",
  ...lex,
  parents: [bot],
  operation: "ListBotLocales",
  input: { botId: "{parent.botId}", botVersion: "DRAFT" },
  items: "botLocaleSummaries",
  id: "{localeId},{parent.botId},DRAFT",
  suffix: "{localeId}",
  rules: [
    { when: { field: "botLocaleStatus", equals: "Deleting" }, verdict: beingDeleted("its botLocaleStatus says so") },
  ],
});

const ofLocale = { botId: "{parent.parent.botId}", botVersion: "DRAFT", localeId: "{parent.localeId}" };

export const intent = defineListed({
  type: "aws_lexv2models_intent",
  ...lex,
  parents: [botLocale],
  operation: "ListIntents",
  input: ofLocale,
  items: "intentSummaries",
  id: "{intentId}:{input.botId}:DRAFT:{input.localeId}",
  exposes: { intent_id: "{intentId}" },
  suffix: "{intentName}",
  rules: [
    {
      when: { field: "intentId", equals: "FALLBCKINT" },
      verdict: awsDefault("it is the fallback intent that every locale has"),
    },
  ],
});

export const slotType = defineListed({
  type: "aws_lexv2models_slot_type",
  ...lex,
  parents: [botLocale],
  operation: "ListSlotTypes",
  input: ofLocale,
  items: "slotTypeSummaries",
  id: "{input.botId},DRAFT,{input.localeId},{slotTypeId}",
  exposes: { slot_type_id: "{slotTypeId}" },
  suffix: "{slotTypeName}",
});

export const slot = defineListed({
  type: "aws_lexv2models_slot",
  ...lex,
  parents: [intent],
  operation: "ListSlots",
  input: {
    botId: "{parent.input.botId}",
    botVersion: "DRAFT",
    localeId: "{parent.input.localeId}",
    intentId: "{parent.intentId}",
  },
  items: "slotSummaries",
  id: "{input.botId},DRAFT,{input.intentId},{input.localeId},{slotId}",
  suffix: "{slotName}",
});

export const unlisted = defineUnlisted({
  aws_lexv2models_bot_version: "A version is a frozen copy of the draft, and every release adds one.",
});
