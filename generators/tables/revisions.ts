import { tableOf } from "./facts";
import { typeFacts } from "./types.generated";

export type { RevisedType } from "../kit/facts";

export const revisedTypes = tableOf("revised");

/** The part of an import id that stays the same when a new revision is registered. For most types it is the whole id. */
export function lastingId(type: string, importId: string): string {
  return revisedTypes[type] ? importId.replace(/(?<=\/[\w-]+):\d+$/, "") : importId;
}

/** Names the series that an object belongs to, if deploys keep making new ones. */
export function deploySeries(type: string, importId: string): string | undefined {
  return typeFacts[type]?.deploySeries?.exec(importId)?.[0];
}
