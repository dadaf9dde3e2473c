import { defineMends, edit, list } from "../mend";

export default defineMends("cloudformation", {
  // moto does not say which stack nests another.
  ListStacks: edit(async (body, call) => {
    const stacks = list(body, "StackSummaries", "member").filter((stack) => stack.StackStatus !== "DELETE_COMPLETE");
    for (const parent of stacks.length > 1 ? stacks : []) {
      const reply = await call.moto("ListStackResources", { StackName: parent.StackId });
      for (const resource of reply.ok ? list(reply.body, "StackResourceSummaries", "member") : []) {
        const nested = stacks.find((stack) => stack.StackName === resource.PhysicalResourceId);
        if (nested && resource.ResourceType === "AWS::CloudFormation::Stack") nested.ParentId = parent.StackId;
      }
    }
  }),
});
