import { defineService } from "../kit/service";

export const service = defineService({
  topics: { appsync: { topic: "apis", rank: 3 } },
});
