import { FirehoseClient, ListDeliveryStreamsCommand } from "@aws-sdk/client-firehose";
import { arn, defineListing, listByToken } from "../kit";

export const deliveryStream = defineListing({
  type: "aws_kinesis_firehose_delivery_stream",
  service: "firehose",
  permissions: ["firehose:ListDeliveryStreams"],
  list: (aws) =>
    listByToken(
      (ExclusiveStartDeliveryStreamName) =>
        aws
          .client(FirehoseClient)
          .send(new ListDeliveryStreamsCommand({ Limit: 10_000, ExclusiveStartDeliveryStreamName })),
      (page) => page.DeliveryStreamNames,
      (page) => (page.HasMoreDeliveryStreams ? page.DeliveryStreamNames?.at(-1) : undefined),
    ),
  importId: (name, aws) => arn(aws, "firehose", `deliverystream/${name}`),
  identify: (name, aws) => ({ name, exposes: { arn: arn(aws, "firehose", `deliverystream/${name}`) } }),
  arn: { kind: "firehose:deliverystream", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "firehose",
  cloudFormation: { type: "AWS::KinesisFirehose::DeliveryStream", otherId: true },
  physicalId: "{id|last}",
});
