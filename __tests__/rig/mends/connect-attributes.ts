import { defineMends } from "../mend";

// DescribeInstanceAttribute in the Amazon Connect API Reference: each feature of an instance is "true" or "false".
// moto keeps none of them, so every instance takes inbound calls and has nothing else on.
export default defineMends("connect", {
  DescribeInstanceAttribute(call) {
    const { AttributeType } = call.params;
    return call.answer({ Attribute: { AttributeType, Value: String(AttributeType === "INBOUND_CALLS") } });
  },
});
