import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_globalaccelerator_accelerator", offers: ["dns_name"] })];
