import { allBut, defineService } from "../kit/service";

export const service = defineService({
  topics: { codepipeline: { topic: "build-pipelines", rank: 6 } },
  offered: allBut("ap-east-2 ap-southeast-7 ca-west-1 mx-central-1"),
});
