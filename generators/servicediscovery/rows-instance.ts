import { defineListed, ownedBy } from "../kit";
import { sharedBy } from "../vpc/row-parts";
import { service } from "./rows";

const cloudMap = { service: "servicediscovery", api: "servicediscovery" };

export const instance = defineListed({
  type: "aws_service_discovery_instance",
  ...cloudMap,
  parents: [service],
  operation: "ListInstances",
  input: { ServiceId: "{parent.Id}" },
  items: "Instances",
  id: "{parent.Id}/{Id}",
  suffix: "{Id}",
  rules: [
    {
      when: { any: [{ present: "Attributes.ECS_CLUSTER_NAME" }, { present: "Attributes.ECS_SERVICE_NAME" }] },
      verdict: ownedBy("ECS", "it is a task of a service"),
    },
    {
      when: { field: "Attributes.*.key", pattern: /k8s\.|^K8S_/ },
      verdict: ownedBy("Kubernetes", "its attributes say so"),
    },
    sharedBy("CreatedByAccount"),
  ],
});
