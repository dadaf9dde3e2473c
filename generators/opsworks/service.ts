import { defineService } from "../kit/service";

export const service = defineService({
  retired: { opsworks: "AWS closed OpsWorks Stacks in 2024, and version 6 of the provider removed its types" },
});
