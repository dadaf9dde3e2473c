import { GetBucketRequestPaymentCommand } from "@aws-sdk/client-s3";
import type { S3BucketRequestPaymentConfigurationConfig } from "@cdktf/provider-aws/lib/s3-bucket-request-payment-configuration";
import { defineGenerator, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketRequestPayment = defineGenerator({
  type: "aws_s3_bucket_request_payment_configuration",
  service: "s3",
  permissions: ["s3:GetBucketRequestPayment"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, async (s3, input) => {
      const { Payer } = await s3.send(new GetBucketRequestPaymentCommand(input));
      return Payer === "Requester" ? { Payer } : undefined;
    }),
  importId: ({ bucket }) => bucket,
  config: ({
    bucket,
    Payer,
  }): Draft<S3BucketRequestPaymentConfigurationConfig, "aws_s3_bucket_request_payment_configuration"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    payer: Payer,
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
