import { defineType, MOVED_BY_UPGRADES } from "../kit";

export const byId = [
  defineType({
    type: "aws_neptune_cluster",
    holdsData: true,
    // The switch for upgrades is on its members, where it is on by default.
    moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
  }),
  defineType({
    type: "aws_neptune_global_cluster",
    // The switch for upgrades is on its members, where it is on by default.
    moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
  }),
  defineType({ type: "aws_neptune_subnet_group", stateTypes: [{ type: "aws_db_subnet_group" }] }),
];
