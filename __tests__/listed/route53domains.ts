import { defineSeeds } from "../rig/seeds";

const contact = {
  FirstName: "Domain",
  LastName: "Admin",
  ContactType: "COMPANY",
  OrganizationName: "Example",
  AddressLine1: "1 Main St",
  City: "Seattle",
  State: "WA",
  CountryCode: "US",
  ZipCode: "98101",
  PhoneNumber: "+1.2065550100",
  Email: "admin@example.com",
};

export default defineSeeds({
  seeds: [
    {
      call: "route53domains RegisterDomain",
      input: {
        DomainName: "example.com",
        DurationInYears: 2,
        AutoRenew: false,
        AdminContact: contact,
        RegistrantContact: contact,
        TechContact: contact,
      },
      region: "us-east-1",
      type: "aws_route53domains_registered_domain",
      holds: { domain_name: "example.com", auto_renew: false },
    },
  ],
});
