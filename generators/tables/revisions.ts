/** A type whose every deploy registers a new revision. Its import id is an ARN that ends in `:revision`. */
export interface RevisedType {
  /** What the generated helper and its file are called. */
  readonly helper: string;
  readonly file: string;
  /** The arguments that belong to a revision. A difference in one would register the code's older values as the latest. */
  readonly arguments: readonly string[];
  /** A Terraform condition that fails only where a plan would create the resource. */
  readonly exists: string;
}

export const revisedTypes: Readonly<Record<string, RevisedType>> = {
  aws_ecs_task_definition: {
    helper: "leaveRevisionsToDeploys",
    file: "task-definitions",
    arguments: `container_definitions cpu memory execution_role_arn task_role_arn network_mode requires_compatibilities
      runtime_platform volume ephemeral_storage placement_constraints proxy_configuration ipc_mode pid_mode
      enable_fault_injection tags`.split(/\s+/),
    // The provider reads an unset mode as "", so a mode is null only in a revision that is yet to be registered.
    exists: "self.ipc_mode != null && self.pid_mode != null",
  },
};

/** The part of an import id that stays the same when a new revision is registered. For most types it is the whole id. */
export function lastingId(type: string, importId: string): string {
  return revisedTypes[type] ? importId.replace(/(?<=\/[\w-]+):\d+$/, "") : importId;
}

/** Types of which every deploy makes a new object, with what their import ids have in common from one to the next. */
const deployProducts: Readonly<Record<string, RegExp>> = {
  aws_api_gateway_deployment: /^[^/]+/,
  aws_batch_job_definition: /^.*(?=:)/,
};

/** Names the series that an object belongs to, if deploys keep making new ones. */
export function deploySeries(type: string, importId: string): string | undefined {
  return deployProducts[type]?.exec(importId)?.[0];
}
