import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_signer_signing_profile",
    stock: { signature_validity_period: { type: "MONTHS", value: 135 } },
  }),
];
