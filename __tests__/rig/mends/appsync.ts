import { type Call, defineMends, edit } from "../mend";

const namespaces = (call: Call) => call.state(`channel namespaces of ${call.params.apiId}`);

// moto makes channel namespaces but lacks GetChannelNamespace, which follows the AWS AppSync API Reference.
export default defineMends("appsync", {
  CreateChannelNamespace: edit((body, call) => namespaces(call).set(call.params.name, body)),
  GetChannelNamespace(call) {
    const reply = namespaces(call).get(call.params.name);
    return reply ? call.answer(reply) : call.fail("NotFoundException", "No such channel namespace.", 404);
  },
});
