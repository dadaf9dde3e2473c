import { lastServiceTopic, supportingTopics } from "../../../generators/layout/areas";
import { rankOf } from "../grouping";
import type { Body, Creation, Part } from "./body";

/** A construct with no more resources than this is one file. */
export const maxInConstructor = 16;

/** The topic of an instance that is much of its stack. It stands in stack.ts itself. */
export const inlineTopic = "";

/** The resource that the others are there for: of those that are no other's child, the one of the latest topic. */
export function leadOf(creations: readonly Creation[]): Creation | undefined {
  const keys = new Set<string | undefined>(creations.map(({ key }) => key));
  const roots = creations.filter(({ parent, schema }) => schema && !keys.has(parent));
  const main = roots.filter(({ topic }) => rankOf(topic) <= rankOf(lastServiceTopic) && !supportingTopics.has(topic));
  return (main.length > 0 ? main : roots).reduce<Creation | undefined>(
    (lead, one) => (!lead || rankOf(one.topic) > rankOf(lead.topic) ? one : lead),
    undefined,
  );
}

/** The topic under which each part is filed. What serves only one topic, such as a function's role, goes with it. */
export function topicsOf(body: Body): Map<Part, string> {
  const { parts } = body;
  const parentOf = (part: Part): Part | undefined => {
    const parent = body.partOf(
      part.kind === "loop" ? part.template.parent : part.kind === "creation" ? part.parent : "",
    );
    return parent === part ? undefined : parent;
  };
  const rootOf = (part: Part): Part => {
    const parent = parentOf(part);
    return parent ? rootOf(parent) : part;
  };
  const isSupporting = (part: Part): boolean =>
    supportingTopics.has(part.topic) || (part.kind === "creation" && !part.schema);
  const served = new Map<Part, Set<string>>();
  for (const user of parts.filter((part) => !isSupporting(part) && part.topic !== inlineTopic))
    for (const root of body.needs(user).filter(isSupporting).map(rootOf))
      served.set(root, (served.get(root) ?? new Set<string>()).add(user.topic));

  // Nothing refers to a function's log group, but the group names the function.
  for (const part of parts.filter((one) => isSupporting(one) && rootOf(one) === one && !served.has(one))) {
    const named = body.needs(part).filter((need) => !isSupporting(need) && rankOf(need.topic) > rankOf(part.topic));
    if (named.length > 0 && part.kind === "creation") served.set(part, new Set(named.map(({ topic }) => topic)));
  }

  const topics = new Map(
    parts.map((part) => {
      const [only, ...others] = served.get(rootOf(part)) ?? [];
      return [part, only && others.length === 0 ? only : part.topic];
    }),
  );
  // A policy that is attached to such a role follows the role.
  for (const user of parts.filter((part) => isSupporting(part) && topics.get(part) !== part.topic))
    for (const need of body.needs(user))
      if (isSupporting(need) && !served.has(rootOf(need))) topics.set(need, topics.get(user) ?? need.topic);
  return topics;
}
