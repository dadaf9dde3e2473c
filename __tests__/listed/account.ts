import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "account PutAlternateContact",
      input: {
        AlternateContactType: "SECURITY",
        Name: "Security desk",
        Title: "On call",
        EmailAddress: "security@example.com",
        PhoneNumber: "+12025550100",
      },
      type: "aws_account_alternate_contact",
      holds: { alternate_contact_type: "SECURITY", email_address: "security@example.com" },
    },
  ],
});
