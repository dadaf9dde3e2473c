import { type Call, defineMends, edit } from "../mend";

const awsUrl = ({ region, accountId }: Call, url: string) =>
  `https://sqs.${region}.amazonaws.com/${accountId}/${url.split("/").at(-1)}`;

const fixUrl = edit((body, call) => (body.QueueUrl = awsUrl(call, body.QueueUrl)));

export default defineMends("sqs", {
  CreateQueue: fixUrl,
  GetQueueUrl: fixUrl,
  ListQueues: edit((body, call) => (body.QueueUrls = body.QueueUrls?.map((url: string) => awsUrl(call, url)))),
  GetQueueAttributes: edit(({ Attributes: attributes = {} }) => {
    // moto prints Python's booleans, and JSON with spaces.
    for (const name of ["FifoQueue", "ContentBasedDeduplication", "SqsManagedSseEnabled"]) {
      attributes[name] &&= attributes[name].toLowerCase();
    }
    for (const name of ["RedrivePolicy", "RedriveAllowPolicy"]) {
      attributes[name] &&= JSON.stringify(JSON.parse(attributes[name]));
    }
  }),
});
