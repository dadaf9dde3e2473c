import { allBut, defineService } from "../kit/service";

export const service = defineService({
  topics: { cloudhsm: { topic: "keys", rank: 2 } },
  offered: allBut("ap-east-2 ap-southeast-4 cn-north-1 cn-northwest-1"),
});
