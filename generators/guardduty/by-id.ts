import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_guardduty_detector", cloudFormation: "AWS::GuardDuty::Detector" })];
