import { defineListed } from "../kit";

export const detector = defineListed({
  type: "aws_guardduty_detector",
  service: "guardduty",
  api: "guardduty",
  operation: "ListDetectors",
  items: "DetectorIds",
  id: "{item}",
  name: "detector",
  exposes: { id: "{item}" },
});
