import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_config_configuration_recorder",
    stock: { "recording_group.exclusion_by_resource_types": {} },
  }),
];
