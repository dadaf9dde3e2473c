import { type Call, defineMends, edit } from "../mend";

const awsUrl = ({ region, accountId }: Call, url: string) =>
  `https://sqs.${region}.amazonaws.com/${accountId}/${url.split("/").at(-1)}`;

function remember(call: Call, url: string) {
  const allowed = call.params.Attributes?.RedriveAllowPolicy;
  if (allowed !== undefined) call.state<string>("redrive allow policies").set(url, allowed);
}

export default defineMends("sqs", {
  CreateQueue: edit((body, call) => remember(call, (body.QueueUrl = awsUrl(call, body.QueueUrl)))),
  SetQueueAttributes: edit((_body, call) => remember(call, call.params.QueueUrl)),
  GetQueueUrl: edit((body, call) => (body.QueueUrl = awsUrl(call, body.QueueUrl))),
  ListQueues: edit((body, call) => (body.QueueUrls = body.QueueUrls?.map((url: string) => awsUrl(call, url)))),
  GetQueueAttributes: edit(({ Attributes: attributes = {} }, call) => {
    attributes.RedriveAllowPolicy = call.state("redrive allow policies").get(call.params.QueueUrl);
    // moto prints Python's booleans, and JSON with spaces.
    for (const name of ["FifoQueue", "ContentBasedDeduplication", "SqsManagedSseEnabled"]) {
      attributes[name] &&= attributes[name].toLowerCase();
    }
    for (const name of ["RedrivePolicy", "RedriveAllowPolicy"]) {
      attributes[name] &&= JSON.stringify(JSON.parse(attributes[name]));
    }
  }),
});
