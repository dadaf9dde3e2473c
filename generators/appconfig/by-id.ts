import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_appconfig_hosted_configuration_version",
    carriers: [{ path: /^content(_base64)?(\.|$)/, reading: "script" }],
  }),
];
