import { allBut, defineService } from "../kit/service";

export const service = defineService({
  topics: { codecommit: { topic: "build-pipelines", rank: 1 } },
  offered: allBut(`ap-east-2 ap-southeast-4 ap-southeast-5 ap-southeast-6 ap-southeast-7 ca-west-1
    eu-central-2 eu-south-2 mx-central-1`),
});
