import { defineSeeds } from "../rig/seeds";

const authority = { CertificateAuthorityArn: "{{ca.CertificateAuthorityArn}}" };

export default defineSeeds({
  seeds: [
    {
      call: "acm-pca CreateCertificateAuthority",
      input: {
        CertificateAuthorityType: "ROOT",
        CertificateAuthorityConfiguration: {
          KeyAlgorithm: "RSA_2048",
          SigningAlgorithm: "SHA256WITHRSA",
          Subject: { CommonName: "example.com" },
        },
      },
      as: "ca",
      type: "aws_acmpca_certificate_authority",
      holds: { type: "ROOT", certificate_authority_configuration: { key_algorithm: "RSA_2048" } },
    },
    { call: "acm-pca GetCertificateAuthorityCsr", input: authority, as: "request" },
    {
      call: "acm-pca IssueCertificate",
      input: {
        ...authority,
        Csr: "{{request.Csr}}",
        SigningAlgorithm: "SHA256WITHRSA",
        TemplateArn: "arn:aws:acm-pca:::template/RootCACertificate/V1",
        Validity: { Type: "YEARS", Value: 5 },
      },
      as: "issued",
    },
    {
      call: "acm-pca GetCertificate",
      input: { ...authority, CertificateArn: "{{issued.CertificateArn}}" },
      as: "root",
    },
    {
      call: "acm-pca ImportCertificateAuthorityCertificate",
      input: { ...authority, Certificate: "{{root.Certificate}}" },
      type: "aws_acmpca_certificate_authority_certificate",
      plans: { certificate_authority_arn: authority.CertificateAuthorityArn },
    },
    {
      call: "acm-pca PutPolicy",
      input: {
        ResourceArn: authority.CertificateAuthorityArn,
        Policy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Sid: "Read",
              Effect: "Allow",
              Principal: { AWS: "111122223333" },
              Action: "acm-pca:GetCertificate",
              Resource: "*",
            },
          ],
        }),
      },
      type: "aws_acmpca_policy",
      plans: { resource_arn: authority.CertificateAuthorityArn },
    },
  ],
});
