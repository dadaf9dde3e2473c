import { allBut, defineService, rate } from "../kit/service";

const oneASecond = { concurrency: 1, ...rate(1, 1) };

export const service = defineService({
  limits: { SES: oneASecond, SESv2: oneASecond },
  offered: allBut(`ap-east-1 ap-east-2 ap-southeast-4 ap-southeast-6 ap-southeast-7 eu-south-2 mx-central-1
    cn-north-1 cn-northwest-1`),
});
