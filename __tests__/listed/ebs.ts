import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "ec2 EnableEbsEncryptionByDefault", type: "aws_ebs_encryption_by_default", plans: { enabled: true } },
  ],
});
