import { defineService, only } from "../kit/service";

export const service = defineService({
  offered: only("ap-northeast-1 ap-southeast-2 eu-west-1 us-east-1 us-west-2"),
});
