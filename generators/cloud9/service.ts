import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut(`ap-east-2 ap-south-2 ap-southeast-3 ap-southeast-4 ap-southeast-5 ap-southeast-6
    ap-southeast-7 ca-west-1 eu-central-2 eu-south-2 me-central-1 mx-central-1 cn-north-1
    cn-northwest-1 us-gov-east-1 us-gov-west-1`),
});
