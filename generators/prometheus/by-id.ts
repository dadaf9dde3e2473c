import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_prometheus_alert_manager_definition",
    carriers: [{ path: /^definition$/, reading: "script" }],
  }),
  defineType({ type: "aws_prometheus_scraper", carriers: [{ path: /^scrape_configuration$/, reading: "script" }] }),
];
