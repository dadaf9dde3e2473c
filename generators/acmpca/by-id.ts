import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_acmpca_certificate_authority", arn: { kind: "acm-pca:certificate-authority", id: "{arn}" } }),
];
