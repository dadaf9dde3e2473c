import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const signer = { service: "signer", api: "signer" };

export const profile = defineListed({
  type: "aws_signer_signing_profile",
  ...signer,
  operation: "ListSigningProfiles",
  items: "profiles",
  id: "{profileName}",
  name: "{profileName}",
  tags: "tags",
  exposes: { name: "{profileName}", arn: "{arn}", version_arn: "{profileVersionArn}" },
  rules: [
    { when: { field: "status", equals: ["Canceled", "Revoked"] }, verdict: beingDeleted("it can no longer sign") },
  ],
  stock: { signature_validity_period: { type: "MONTHS", value: 135 } },
});

export const permission = defineListed({
  type: "aws_signer_signing_profile_permission",
  ...signer,
  parents: [profile],
  operation: "ListProfilePermissions",
  input: { profileName: "{parent.profileName}" },
  noneOn: ["ResourceNotFoundException"],
  items: "permissions",
  id: "{parent.profileName}/{statementId}",
  suffix: "{statementId}",
});

export const unlisted = defineUnlisted({
  aws_signer_signing_job: "A job is the record of one signing, and each deploy makes another.",
});
