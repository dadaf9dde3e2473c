import { defineService } from "../kit/service";

export const service = defineService({
  topics: { cloudhsm: { topic: "keys", rank: 2 } },
});
