import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const privateCa = { service: "acmpca", api: "acm-pca" };

export const authority = defineListed({
  type: "aws_acmpca_certificate_authority",
  ...privateCa,
  operation: "ListCertificateAuthorities",
  input: { ResourceOwner: "SELF" },
  items: "CertificateAuthorities",
  id: "{Arn}",
  name: "{CertificateAuthorityConfiguration.Subject.CommonName ?? Arn|last}",
  exposes: { arn: "{Arn}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its status is DELETED") }],
  stock: {
    revocation_configuration: {},
    key_storage_security_standard: "FIPS_140_2_LEVEL_3_OR_HIGHER",
    usage_mode: "GENERAL_PURPOSE",
  },
  arn: { kind: "acm-pca:certificate-authority", id: "{arn}" },
});

export const authorityCertificate = defineListed({
  type: "aws_acmpca_certificate_authority_certificate",
  ...privateCa,
  parents: [authority],
  operation: "GetCertificateAuthorityCertificate",
  input: { CertificateAuthorityArn: "{parent.Arn}" },
  // An authority that still waits for its certificate is in the wrong state to give one.
  noneOn: ["InvalidStateException", "ResourceNotFoundException"],
  exists: { present: "Certificate" },
  id: "{parent.Arn}",
});

export const policy = defineListed({
  type: "aws_acmpca_policy",
  ...privateCa,
  parents: [authority],
  operation: "GetPolicy",
  input: { ResourceArn: "{parent.Arn}" },
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
  id: "{parent.Arn}",
  rules: [
    {
      when: { field: "Policy", pattern: /"Sid": ?"[0-9a-f]{8}-[0-9a-f]{4}-/ },
      verdict: ownedBy("Resource Access Manager", "a statement is named after a resource share"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_acmpca_certificate: "AWS has no listing of the certificates that an authority has issued.",
});
