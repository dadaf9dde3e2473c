import {
  BatchClient,
  paginateDescribeComputeEnvironments,
  paginateDescribeJobDefinitions,
  paginateDescribeJobQueues,
} from "@aws-sdk/client-batch";
import { defineListing, indexBy, listAll, MOVED_BY_SCALING, ownedBy } from "../kit";
import { goneIf } from "../ownership/gone";

export const computeEnvironment = defineListing({
  type: "aws_batch_compute_environment",
  service: "batch",
  permissions: ["batch:DescribeComputeEnvironments"],
  list: (aws) =>
    listAll(
      aws.client(BatchClient),
      paginateDescribeComputeEnvironments,
      { maxResults: 100 },
      (page) => page.computeEnvironments,
    ),
  importId: ({ computeEnvironmentName }) => computeEnvironmentName,
  owner: ({ status }) => goneIf(status, "DELETING", "DELETED"),
  identify: ({ computeEnvironmentName: name, computeEnvironmentArn: arn, tags }) => ({ name, tags, exposes: { arn } }),
  arn: { kind: "batch:compute-environment", id: "{rest}" },
  terraformer: "batch",
  cloudFormation: { type: "AWS::Batch::ComputeEnvironment", otherId: true, key: "{id|last}" },
  moves: {
    "compute_resources[0].desired_vcpus": { reason: MOVED_BY_SCALING, when: { field: "type", equals: "MANAGED" } },
  },
});

export const jobDefinition = defineListing({
  type: "aws_batch_job_definition",
  service: "batch",
  permissions: ["batch:DescribeJobDefinitions"],
  async list(aws) {
    const revisions = await listAll(
      aws.client(BatchClient),
      paginateDescribeJobDefinitions,
      { status: "ACTIVE", maxResults: 100 },
      (page) => page.jobDefinitions,
    );
    const oldestFirst = revisions.sort((a, b) => (a.revision ?? 0) - (b.revision ?? 0));
    const latest = indexBy(oldestFirst, ({ jobDefinitionName }) => jobDefinitionName);
    return revisions.map((one) => ({ ...one, isLatest: latest.get(one.jobDefinitionName) === one }));
  },
  importId: ({ jobDefinitionArn }) => jobDefinitionArn,
  owner: ({ isLatest }) => (isLatest ? undefined : ownedBy("nobody", "it has a later revision")),
  identify: ({ jobDefinitionName: name, jobDefinitionArn: arn, tags }) => ({ name, tags, exposes: { arn } }),
  arn: { kind: "batch:job-definition", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "batch",
  cloudFormation: "AWS::Batch::JobDefinition",
  deploySeries: /^.*(?=:)/,
});

export const jobQueue = defineListing({
  type: "aws_batch_job_queue",
  service: "batch",
  permissions: ["batch:DescribeJobQueues"],
  list: (aws) =>
    listAll(aws.client(BatchClient), paginateDescribeJobQueues, { maxResults: 100 }, (page) => page.jobQueues),
  importId: ({ jobQueueArn }) => jobQueueArn,
  owner: ({ status }) => goneIf(status, "DELETING", "DELETED"),
  identify: ({ jobQueueName: name, jobQueueArn: arn, tags }) => ({ name, tags, exposes: { arn } }),
  arn: { kind: "batch:job-queue", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "batch",
  cloudFormation: "AWS::Batch::JobQueue",
});
