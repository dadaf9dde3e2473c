import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut("ap-east-2 ca-west-1 mx-central-1"),
});
