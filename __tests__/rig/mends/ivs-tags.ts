import { defineMends, edit } from "../mend";

// ListTagsForResource in the Amazon IVS API Reference gives the tags with which a channel was created.
export default defineMends("ivs", {
  CreateChannel: edit((body, call) => call.state("ivs tags").set(body.channel.arn, call.params.tags)),
  ListTagsForResource: (call) => call.answer({ tags: call.state("ivs tags").get(call.params.resourceArn) ?? {} }),
});
