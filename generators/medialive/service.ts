import { allBut, defineService } from "../kit/service";

export const service = defineService({
  offered: allBut(`af-south-1 ap-east-1 ap-east-2 ap-southeast-3 ap-southeast-6 ap-southeast-7 ca-west-1
    eu-central-2 eu-south-1 eu-south-2 il-central-1 me-south-1 mx-central-1 us-west-1
    cn-north-1 cn-northwest-1 us-gov-east-1 us-gov-west-1`),
});
