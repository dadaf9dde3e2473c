import { allBut, defineService } from "../kit/service";

export const service = defineService({
  topics: { appsync: { topic: "apis", rank: 3 } },
  offered: allBut("ap-east-2 ap-southeast-6 mx-central-1 us-gov-east-1 us-gov-west-1"),
});
