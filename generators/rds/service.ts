import { defineService } from "../kit/service";

export const service = defineService({
  topics: {
    rds: { topic: "databases", rank: 2 },
    docdb: { topic: "databases", rank: 3 },
    neptune: { topic: "databases", rank: 5 },
  },
});
