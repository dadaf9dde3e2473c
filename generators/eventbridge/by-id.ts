import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_cloudwatch_event_archive", cloudFormation: "AWS::Events::Archive" })];
