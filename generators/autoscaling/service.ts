import { defineService } from "../kit/service";

export const service = defineService({
  topics: { auto_scaling: { topic: "compute", rank: 3 }, app_auto_scaling: { topic: "scaling" } },
});
