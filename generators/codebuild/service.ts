import { defineService } from "../kit/service";

export const service = defineService({
  topics: { codebuild: { topic: "build-pipelines", rank: 4 } },
});
