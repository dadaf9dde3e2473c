import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut("ap-east-2 ap-southeast-7 ca-west-1 mx-central-1"),
});
