import { defineService } from "../kit/service";

export const service = defineService({
  topics: { redshift: { topic: "databases", rank: 13 }, redshiftserverless: { topic: "databases", rank: 14 } },
});
