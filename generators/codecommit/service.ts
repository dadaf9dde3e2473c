import { defineService } from "../kit/service";

export const service = defineService({
  topics: { codecommit: { topic: "build-pipelines", rank: 1 } },
});
