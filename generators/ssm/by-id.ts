import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_ssm_document",
    arn: { kind: "ssm:document", id: "{rest}" },
    cloudFormation: "AWS::SSM::Document",
  }),
  defineType({
    type: "aws_ssm_maintenance_window",
    arn: { kind: "ssm:maintenancewindow", id: "{rest}" },
    cloudFormation: "AWS::SSM::MaintenanceWindow",
  }),
  defineType({
    type: "aws_ssm_patch_baseline",
    stock: { rejected_patches_action: "ALLOW_AS_DEPENDENCY" },
    arn: { kind: "ssm:patchbaseline", id: "{rest}" },
  }),
];
