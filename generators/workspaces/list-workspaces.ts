import {
  DescribeIpGroupsCommand,
  paginateDescribeWorkspaceDirectories,
  paginateDescribeWorkspaces,
  WorkSpacesClient,
} from "@aws-sdk/client-workspaces";
import { defineListing, listAll, listByToken } from "../kit";
import { goneIf } from "../ownership/gone";

export const directory = defineListing({
  type: "aws_workspaces_directory",
  service: "workspaces",
  permissions: ["workspaces:DescribeWorkspaceDirectories"],
  list: (aws) =>
    listAll(
      aws.client(WorkSpacesClient),
      paginateDescribeWorkspaceDirectories,
      { Limit: 25 },
      (page) => page.Directories,
    ),
  importId: ({ DirectoryId }) => DirectoryId,
  owner: ({ State }) => goneIf(State, "DEREGISTERING", "DEREGISTERED"),
  identify: ({ DirectoryId, DirectoryName, WorkspaceDirectoryName }) => ({
    name: DirectoryName ?? WorkspaceDirectoryName,
    exposes: { id: DirectoryId },
  }),
  terraformer: "workspaces",
});

export const ipGroup = defineListing({
  type: "aws_workspaces_ip_group",
  service: "workspaces",
  permissions: ["workspaces:DescribeIpGroups"],
  list: (aws) =>
    listByToken(
      (NextToken) => aws.client(WorkSpacesClient).send(new DescribeIpGroupsCommand({ MaxResults: 25, NextToken })),
      (page) => page.Result,
      (page) => page.NextToken,
    ),
  importId: ({ groupId }) => groupId,
  identify: ({ groupId, groupName }) => ({ name: groupName, exposes: { id: groupId } }),
  terraformer: "workspaces",
});

export const workspace = defineListing({
  type: "aws_workspaces_workspace",
  service: "workspaces",
  permissions: ["workspaces:DescribeWorkspaces"],
  list: (aws) =>
    listAll(aws.client(WorkSpacesClient), paginateDescribeWorkspaces, { Limit: 25 }, (page) => page.Workspaces),
  importId: ({ WorkspaceId }) => WorkspaceId,
  owner: ({ State }) => goneIf(State, "TERMINATING", "TERMINATED"),
  identify: ({ UserName }) => ({ name: UserName }),
  terraformer: "workspaces",
});
