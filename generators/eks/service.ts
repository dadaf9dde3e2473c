import { defineService } from "../kit/service";

export const service = defineService({
  topics: { eks: { topic: "containers", rank: 3 } },
});
