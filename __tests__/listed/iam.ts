import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "iam UpdateAccountPasswordPolicy",
      input: { MinimumPasswordLength: 14 },
      type: "aws_iam_account_password_policy",
      holds: { minimum_password_length: 14 },
    },
    {
      call: "iam CreateAccountAlias",
      input: { AccountAlias: "shop" },
      type: "aws_iam_account_alias",
      holds: { account_alias: "shop" },
    },
    { call: "iam CreateUser", input: { UserName: "builder" } },
    {
      call: "iam UploadSSHPublicKey",
      input: { UserName: "builder", SSHPublicKeyBody: "ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB" },
      type: "aws_iam_user_ssh_key",
      holds: { encoding: "SSH", public_key: "ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB" },
    },
    { call: "acm RequestCertificate", input: { DomainName: "builder.example.com" }, as: "requested" },
    { call: "acm GetCertificate", input: { CertificateArn: "{{requested.CertificateArn}}" }, as: "issued" },
    {
      call: "iam UploadSigningCertificate",
      input: { UserName: "builder", CertificateBody: "{{issued.Certificate}}" },
      type: "aws_iam_signing_certificate",
      plans: { user_name: "builder", status: "Active" },
    },
    {
      call: "iam UploadServerCertificate",
      input: { ServerCertificateName: "legacy", CertificateBody: "{{issued.Certificate}}", PrivateKey: "not a key" },
      type: "aws_iam_server_certificate",
      holds: { name: "legacy" },
    },
  ],
});
