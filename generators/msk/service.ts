import { defineService } from "../kit/service";

export const service = defineService({
  topics: { msk: { topic: "messaging", rank: 5 }, mskconnect: { topic: "messaging", rank: 6 } },
});
