import { keyOf, type Resource } from "../model/resource";
import { Mentions, ranks } from "./link/mentions";

/** One resource's reference to another. It is `loose` if it stands in a document or a map, as in a policy. */
export interface Referral {
  readonly from: Resource;
  readonly to: Resource;
  readonly loose: boolean;
}

/** All references among some resources, before any is dropped for closing a cycle or crossing stacks. */
export function referralsAmong(resources: readonly Resource[]): Referral[] {
  const byKey = new Map(resources.map((one) => [keyOf(one), one]));
  const mentions = new Mentions(resources, []);
  const referrals: Referral[] = [];
  for (const from of resources) {
    const add = (key: string, loose: boolean): void => {
      const to = byKey.get(key);
      if (to && to !== from) referrals.push({ from, to, loose });
    };
    for (const key of from.after ?? []) add(key, false);
    mentions.map(from.config, (text, at) => {
      const isArgument = !at.inJson && at.keys.length === 0;
      for (const { target, rank } of mentions.in(from, text, at))
        add(target, rank !== ranks.argument && !(isArgument && rank === ranks.text));
      return [];
    });
  }
  return referrals;
}
