import { defineMends } from "../mend";

// The SQS API Reference lists RedriveAllowPolicy among the names that GetQueueAttributes takes, and moto refuses it.
// sqs.ts adds that attribute to any reply, so moto is asked for one that every queue has.
export default defineMends("sqs", {
  GetQueueAttributes({ params }) {
    params.AttributeNames &&= params.AttributeNames.map((name: string) =>
      name === "RedriveAllowPolicy" ? "QueueArn" : name,
    );
  },
});
