import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut("ap-east-2 mx-central-1"),
});
