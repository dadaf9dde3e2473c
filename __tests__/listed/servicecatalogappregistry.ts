import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "servicecatalog-appregistry CreateApplication",
      input: { name: "shop", description: "The web shop" },
      type: "aws_servicecatalogappregistry_application",
      holds: { name: "shop", description: "The web shop" },
    },
  ],
});
