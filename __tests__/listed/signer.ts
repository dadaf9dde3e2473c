import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "signer PutSigningProfile",
      input: {
        profileName: "releases",
        platformId: "AWSLambda-SHA384-ECDSA",
        signatureValidityPeriod: { value: 5, type: "YEARS" },
      },
      type: "aws_signer_signing_profile",
      holds: { platform_id: "AWSLambda-SHA384-ECDSA", signature_validity_period: { value: 5 } },
    },
  ],
});
