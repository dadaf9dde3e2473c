import { MqClient, paginateListBrokers } from "@aws-sdk/client-mq";
import { defineListing, listAll } from "../kit";
import { goneIf } from "../ownership/gone";

export const broker = defineListing({
  type: "aws_mq_broker",
  service: "mq",
  permissions: ["mq:ListBrokers"],
  list: (aws) =>
    listAll(aws.client(MqClient), paginateListBrokers, { MaxResults: 100 }, (page) => page.BrokerSummaries),
  importId: ({ BrokerId }) => BrokerId,
  owner: ({ BrokerState }) => goneIf(BrokerState, "DELETION_IN_PROGRESS"),
  identify: ({ BrokerName, BrokerArn }) => ({ name: BrokerName, exposes: { arn: BrokerArn } }),
  holdsData: true,
  terraformer: "mq",
  cloudFormation: "AWS::AmazonMQ::Broker",
});
