import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut(`ap-east-1 ap-east-2 ap-northeast-3 ap-south-2 ap-southeast-3 ap-southeast-4
    ap-southeast-6 ap-southeast-7 ca-west-1 eu-central-2 eu-north-1 eu-south-1 eu-south-2
    me-central-1 me-south-1 mx-central-1 us-west-1 cn-north-1`),
});
