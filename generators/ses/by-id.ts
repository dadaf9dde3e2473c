import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_ses_domain_identity", offers: ["domain"] }),
  defineType({ type: "aws_ses_email_identity", offers: ["email"] }),
];
