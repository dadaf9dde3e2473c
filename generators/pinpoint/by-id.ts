import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_pinpoint_app", holdsData: true, stock: { campaign_hook: {}, limits: {}, quiet_time: {} } }),
];
