/** Types whose every deployment registers a new revision. Their import id is an ARN that ends in `:revision`. */
const revisedTypes: readonly string[] = ["aws_ecs_task_definition"];

/** The part of an import id that stays the same when a new revision is registered. For most types it is the whole id. */
export function lastingId(type: string, importId: string): string {
  return revisedTypes.includes(type) ? importId.replace(/(?<=\/[\w-]+):\d+$/, "") : importId;
}
