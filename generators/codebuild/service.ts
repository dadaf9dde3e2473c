import { allBut, defineService } from "../kit/service";

export const service = defineService({
  topics: { codebuild: { topic: "build-pipelines", rank: 4 } },
  offered: allBut("ap-east-2 ca-west-1 mx-central-1"),
});
