import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_acmpca_certificate_authority",
    stock: {
      revocation_configuration: {},
      key_storage_security_standard: "FIPS_140_2_LEVEL_3_OR_HIGHER",
      usage_mode: "GENERAL_PURPOSE",
    },
    arn: { kind: "acm-pca:certificate-authority", id: "{arn}" },
  }),
];
