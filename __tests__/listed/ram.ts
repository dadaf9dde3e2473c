import { defineSeeds } from "../rig/seeds";

const subnet = "arn:aws:ec2:{{region}}:{{account}}:subnet/subnet-0123456789abcdef0";

export default defineSeeds({
  seeds: [
    {
      call: "ram CreateResourceShare",
      input: { name: "network", allowExternalPrincipals: true, principals: ["111122223333"], resourceArns: [subnet] },
      type: "aws_ram_resource_share",
      holds: { name: "network", allow_external_principals: true },
    },
    { type: "aws_ram_principal_association", holds: { principal: "111122223333" } },
    { type: "aws_ram_resource_association", holds: { resource_arn: subnet } },
  ],
});
