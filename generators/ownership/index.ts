import type { OwnershipRule } from "../kit";
import { cloudFormationRule } from "./cloudformation";
import { ownerByName } from "./names";
import { ownerByTags } from "./tags";

const tagRule: OwnershipRule = {
  name: "controllers' tags",
  permissions: [],
  prepare: () => Promise.resolve(({ type, tags }) => ownerByTags(type, tags)),
};

const nameRule: OwnershipRule = {
  name: "services' names",
  permissions: [],
  prepare: () => Promise.resolve(ownerByName),
};

/** In order: the first verdict stands. */
export const ownershipRules: readonly OwnershipRule[] = [tagRule, cloudFormationRule, nameRule];
