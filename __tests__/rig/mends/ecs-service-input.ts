import { defineMends } from "../mend";

export default defineMends("ecs", {
  // The provider sends an empty capacityProviderStrategy beside a launchType. In the ECS API Reference's CreateService
  // a service has one or the other, so the empty list stands for none.
  CreateService({ params }) {
    if (params.capacityProviderStrategy?.length === 0) delete params.capacityProviderStrategy;
  },
  // In that reference UpdateService takes family:revision, and the service then reports the ARN. moto would report
  // the text that it was given, on which the provider panics.
  async UpdateService(call) {
    const { taskDefinition } = call.params;
    if (!taskDefinition) return;
    const described = await call.moto("DescribeTaskDefinition", { taskDefinition });
    if (described.ok) call.params.taskDefinition = described.body.taskDefinition.taskDefinitionArn;
  },
});
