import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "glacier CreateVault",
      input: { vaultName: "records" },
      type: "aws_glacier_vault",
      holds: { name: "records" },
    },
  ],
});
