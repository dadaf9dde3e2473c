import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_iot_policy", cloudFormation: "AWS::IoT::Policy" })];
