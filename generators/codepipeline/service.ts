import { defineService } from "../kit/service";

export const service = defineService({
  topics: { codepipeline: { topic: "build-pipelines", rank: 6 } },
});
