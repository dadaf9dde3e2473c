import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    Lambda: { concurrency: 8, ...rate(12, 15), except: { GetFunction: rate(80, 100), GetPolicy: rate(12, 15) } },
  },
  topics: { lambda: { topic: "functions" } },
});
