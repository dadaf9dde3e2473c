import { defineService } from "../kit/service";

export const service = defineService({
  topics: { transit_gateway: { topic: "connectivity", rank: 2 } },
});
