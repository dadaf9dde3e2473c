import { defineUnlisted } from "../kit";

const closed = "AWS closed Lex V1 in September 2025.";

export const unlisted = defineUnlisted({
  aws_lex_bot: closed,
  aws_lex_bot_alias: closed,
  aws_lex_intent: closed,
  aws_lex_slot_type: closed,
});
