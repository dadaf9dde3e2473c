import { defineMends } from "../mend";

// The provider sends an empty capacityProviderStrategy beside a launchType. In the ECS API Reference's CreateService
// a service has one or the other, so the empty list stands for none.
export default defineMends("ecs", {
  CreateService({ params }) {
    if (params.capacityProviderStrategy?.length === 0) delete params.capacityProviderStrategy;
  },
});
