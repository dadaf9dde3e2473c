import { defineService, only } from "../kit/service";

export const service = defineService({
  offered: only(`ap-northeast-1 ap-northeast-2 ap-northeast-3 ap-south-1 ap-southeast-1 ap-southeast-2
    ap-southeast-4 ca-central-1 eu-central-1 eu-north-1 eu-west-1 eu-west-2 eu-west-3
    sa-east-1 us-east-1 us-east-2 us-west-1 us-west-2`),
});
