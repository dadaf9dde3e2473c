import type { TerraformResource } from "cdktf";

const revisionArguments = [
  "container_definitions",
  "cpu",
  "memory",
  "execution_role_arn",
  "task_role_arn",
  "network_mode",
  "requires_compatibilities",
  "runtime_platform",
  "volume",
  "ephemeral_storage",
  "placement_constraints",
  "proxy_configuration",
  "ipc_mode",
  "pid_mode",
  "enable_fault_injection",
  "tags",
];

/** Keeps an apply from registering this code's values, which a deploy may have outdated, as the latest revision. */
export function leaveRevisionsToDeploys(resource: TerraformResource): void {
  // The first revision of a new environment has to come from here.
  if (resource.node.tryGetContext("isNew")) return;
  const { ignoreChanges = [], postcondition = [] } = resource.lifecycle ?? {};
  const alreadyExists = {
    // These are null only where a plan would create the resource.
    condition: "${self.ipc_mode != null && self.pid_mode != null}",
    errorMessage:
      "This would register a revision that may be outdated. If a deploy has deregistered the one that Terraform " +
      'knew, run "terraform state rm" on this address and import again. ' +
      "To register it, remove the call to leaveRevisionsToDeploys.",
  };
  resource.lifecycle = {
    ...resource.lifecycle,
    ignoreChanges: ignoreChanges === "all" ? "all" : [...ignoreChanges, ...revisionArguments],
    postcondition: [...postcondition, alreadyExists],
  };
}
