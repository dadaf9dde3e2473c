import type { OwnershipRule } from "../kit";
import { cloudFormationRule } from "./cloudformation";
import { ownerByTags } from "./tags";

const tagRule: OwnershipRule = {
  name: "controllers' tags",
  permissions: [],
  prepare: () => Promise.resolve(({ type, tags }) => ownerByTags(type, tags)),
};

/** In order: the first verdict stands. */
export const ownershipRules: readonly OwnershipRule[] = [tagRule, cloudFormationRule];
