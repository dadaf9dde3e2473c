import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut(`af-south-1 ap-east-2 ap-northeast-3 ap-south-2 ap-southeast-3 ap-southeast-4
    ap-southeast-6 ap-southeast-7 ca-west-1 eu-central-2 mx-central-1`),
});
