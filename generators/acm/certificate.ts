import {
  ACMClient,
  CertificateKeyPairOrigin,
  DescribeCertificateCommand,
  KeyAlgorithm,
  ListTagsForCertificateCommand,
  paginateListCertificates,
  type CertificateDetail,
  type DomainValidation,
} from "@aws-sdk/client-acm";
import type { AcmCertificateConfig } from "@cdktf/provider-aws/lib/acm-certificate";
import { checked, defineGenerator, listAll, need, ownedBy, tagMap, unsupported, waive, type Draft } from "../kit";

const needsPrivateKey = waive("AWS never returns the private key, and the provider takes the rest only with it");

export const certificate = defineGenerator({
  type: "aws_acm_certificate",
  service: "acm",
  permissions: ["acm:DescribeCertificate", "acm:ListCertificates", "acm:ListTagsForCertificate"],
  list: (aws) =>
    listAll(
      aws.client(ACMClient),
      paginateListCertificates,
      {
        MaxItems: 1000,
        // Without these filters ACM lists only some kinds of key.
        Includes: { keyTypes: Object.values(KeyAlgorithm) },
        CertificateKeyPairOrigins: Object.values(CertificateKeyPairOrigin),
      },
      (page) => page.CertificateSummaryList,
    ),
  importId: (summary) => summary.CertificateArn,
  traits: (summary) => ({ domain: summary.DomainName, status: summary.Status, algorithm: summary.KeyAlgorithm }),
  owner(summary) {
    if (summary.ManagedBy) return ownedBy(summary.ManagedBy, "ManagedBy is set");
    if (summary.CertificateKeyPairOrigin === "ACME") return ownedBy("an ACME client", "its key pair's origin is ACME");
    if (summary.Status === "VALIDATION_TIMED_OUT") {
      return unsupported("its validation timed out, and the provider treats such a certificate as deleted");
    }
    return summary.DomainName ? undefined : unsupported("it has no domain name, and its private key cannot be read");
  },
  async read({ CertificateArn }, aws) {
    const acm = aws.client(ACMClient);
    const [{ Certificate }, { Tags }] = await Promise.all([
      acm.send(new DescribeCertificateCommand({ CertificateArn })),
      acm.send(new ListTagsForCertificateCommand({ CertificateArn })),
    ]);
    return { certificate: need(Certificate, "Certificate"), tags: tagMap(Tags) };
  },
  identify: ({ certificate, tags }) => ({
    name: tags.Name || certificate.DomainName?.replace(/^\*/, "wildcard"),
    exposes: { arn: certificate.CertificateArn },
  }),
  config: ({ certificate, tags }): Draft<AcmCertificateConfig, "aws_acm_certificate"> => {
    const requested = certificate.Type === "IMPORTED" ? undefined : certificate;
    const names = requested?.SubjectAlternativeNames;
    // DescribeCertificate spells these with a dash.
    const algorithm = requested?.KeyAlgorithm?.replace("-", "_");
    const isUnlogged = requested?.Options?.CertificateTransparencyLoggingPreference === "DISABLED";
    const isExportable = requested?.Options?.Export === "ENABLED";
    return {
      domainName: certificate.DomainName,
      subjectAlternativeNames: names?.some((name) => name !== certificate.DomainName) ? names : undefined,
      validationMethod:
        certificate.Type === "AMAZON_ISSUED"
          ? checked(certificate.DomainValidationOptions?.[0]?.ValidationMethod)
          : undefined,
      validationOption: redirectedEmails(certificate).map((option) => ({
        domainName: option.DomainName,
        validationDomain: option.ValidationDomain,
      })),
      certificateAuthorityArn: certificate.CertificateAuthorityArn,
      keyAlgorithm: algorithm === "RSA_2048" ? undefined : checked(algorithm),
      options: {
        certificateTransparencyLoggingPreference: isUnlogged ? "DISABLED" : undefined,
        export: isExportable ? "ENABLED" : undefined,
      },
      earlyRenewalDuration: waive("it is a switch of Terraform's own"),
      certificateBody: needsPrivateKey,
      certificateChain: needsPrivateKey,
      privateKey: needsPrivateKey,
      tags,
    };
  },
  ignore: ({ certificate }) => ({
    validation_option:
      redirectedEmails(certificate).length > 0
        ? "An import does not read it, and a change replaces the certificate."
        : undefined,
  }),
  notes: ({ certificate }) => [
    certificate.Type === "IMPORTED" &&
      "It was uploaded to ACM, which never returns its private key. To renew or rebuild it from the code, replace domainName with certificateBody, certificateChain and privateKey.",
  ],
  lookup: {
    kind: "certificate",
    by: { domain: "{domain}" },
    mayRepeat: true,
    when: {
      all: [
        { field: "status", equals: "ISSUED" },
        { field: "algorithm", pattern: /^RSA.2048$/ },
      ],
    },
    gives: ["arn"],
  },
  arn: { kind: "acm:certificate", id: "{arn}" },
  terraformer: "acm",
  cloudFormation: "AWS::CertificateManager::Certificate",
});

/** Names whose validation emails go to a parent domain. */
function redirectedEmails(certificate: CertificateDetail): DomainValidation[] {
  return (certificate.DomainValidationOptions ?? []).filter(
    ({ ValidationMethod, ValidationDomain, DomainName }) =>
      ValidationMethod === "EMAIL" && ValidationDomain && ValidationDomain !== DomainName?.replace(/^\*\./, ""),
  );
}
