import { defineSeeds } from "../rig/seeds";

const statement = {
  Sid: "partner",
  Effect: "Allow",
  Principal: { AWS: "arn:aws:iam::111122223333:root" },
  Action: ["ecr:ReplicateImage"],
  Resource: "*",
};

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "ecr PutRegistryPolicy",
      input: { policyText: JSON.stringify({ Version: "2012-10-17", Statement: [statement] }) },
      type: "aws_ecr_registry_policy",
      plans: { registry_id: "{{account}}" },
    },
    {
      call: "ecr PutRegistryScanningConfiguration",
      input: {
        scanType: "ENHANCED",
        rules: [{ scanFrequency: "SCAN_ON_PUSH", repositoryFilters: [{ filter: "shop*", filterType: "WILDCARD" }] }],
      },
      type: "aws_ecr_registry_scanning_configuration",
      holds: { scan_type: "ENHANCED", rule: { scan_frequency: "SCAN_ON_PUSH" } },
    },
    {
      call: "ecr PutReplicationConfiguration",
      input: {
        replicationConfiguration: { rules: [{ destinations: [{ region: "eu-west-2", registryId: "{{account}}" }] }] },
      },
      type: "aws_ecr_replication_configuration",
      holds: { replication_configuration: { rule: { destination: { region: "eu-west-2" } } } },
    },
  ],
});
