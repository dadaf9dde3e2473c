import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "emr PutBlockPublicAccessConfiguration",
      input: {
        BlockPublicAccessConfiguration: {
          BlockPublicSecurityGroupRules: true,
          PermittedPublicSecurityGroupRuleRanges: [{ MinRange: 443, MaxRange: 443 }],
        },
      },
      type: "aws_emr_block_public_access_configuration",
      holds: { permitted_public_security_group_rule_range: { min_range: 443 } },
    },
    {
      call: "emr RunJobFlow",
      input: {
        Name: "batch",
        ReleaseLabel: "emr-7.1.0",
        ServiceRole: "EMR_DefaultRole",
        JobFlowRole: "EMR_EC2_DefaultRole",
        Instances: {
          KeepJobFlowAliveWhenNoSteps: true,
          InstanceGroups: [{ InstanceRole: "MASTER", InstanceType: "m5.xlarge", InstanceCount: 1 }],
        },
      },
      as: "cluster",
    },
    {
      call: "emr AddInstanceGroups",
      input: {
        JobFlowId: "{{cluster.JobFlowId}}",
        InstanceGroups: [{ Name: "extra", InstanceRole: "TASK", InstanceType: "c5.xlarge", InstanceCount: 2 }],
      },
      type: "aws_emr_instance_group",
      holds: { instance_type: "c5.xlarge" },
    },
  ],
});
