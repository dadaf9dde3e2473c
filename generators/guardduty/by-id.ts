import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_guardduty_detector", holdsData: true, cloudFormation: "AWS::GuardDuty::Detector" }),
];
