import { defineMends, edit, list, type Handler, type Tree } from "../mend";

// Reads that the provider makes, and that moto lacks or answers wrongly. Each follows its page in the service's API
// Reference. A setting that moto cannot store is answered as unset.

const answer =
  (body: Tree): Handler =>
  (call) =>
    call.answer(body);
const notFound: Handler = (call) => call.fail("ResourceNotFoundException", "It is not set", 404);

export const tags = [
  defineMends("datasync", { ListTagsForResource: answer({ Tags: [] }) }),
  defineMends("osis", { ListTagsForResource: answer({ Tags: [] }) }),
  defineMends("kinesisvideo", { ListTagsForStream: answer({ Tags: {} }) }),
];

export const glacier = defineMends("glacier", {
  GetVaultAccessPolicy: notFound,
  GetVaultNotifications: notFound,
  ListTagsForVault: answer({ Tags: {} }),
});

export const dms = defineMends("dms", {
  // A group has the subnets that it was made with. moto gives each the same one.
  CreateReplicationSubnetGroup: edit((_body, { params, state }) =>
    state("dms-subnets").set(params.ReplicationSubnetGroupIdentifier, params.SubnetIds),
  ),
  DescribeReplicationSubnetGroups: edit((body, { state }) => {
    for (const group of list(body, "ReplicationSubnetGroups")) {
      const ids = state<string[]>("dms-subnets").get(group.ReplicationSubnetGroupIdentifier);
      group.Subnets = ids?.map((SubnetIdentifier) => ({ SubnetIdentifier }));
    }
  }),
  // The filters are optional. moto fails without them.
  DescribeReplicationTasks: (call) => void (call.params.Filters ??= []),
});

export const transfer = defineMends("transfer", {
  // A server with no workflow has no WorkflowDetails.
  DescribeServer: edit(({ Server }) => {
    if (Object.values(Server.WorkflowDetails ?? {}).flat().length === 0) delete Server.WorkflowDetails;
  }),
});

export const flink = defineMends("kinesisanalyticsv2", {
  DescribeApplication: edit((body, { params }) => (body.ApplicationDetail.ApplicationName ??= params.ApplicationName)),
});

// On AWS the host name of S3 Control starts with the account's id, and moto reads the id from there.
const accountInHost: Handler = (call) => void (call.headers.host = `${call.accountId}.${call.headers.host}`);

export const accessPoints = defineMends("s3control", {
  CreateAccessPoint: accountInHost,
  GetAccessPoint: accountInHost,
  GetAccessPointPolicy: accountInHost,
  GetAccessPointPolicyStatus: accountInHost,
  ListTagsForResource: (call) => (call.path.includes("accesspoint") ? call.answer({ Tags: "" }) : undefined),
});
