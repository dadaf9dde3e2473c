import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut("ap-east-2 ap-southeast-5 ap-southeast-7 mx-central-1"),
});
