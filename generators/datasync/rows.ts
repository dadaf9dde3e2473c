import { defineListed, type Condition } from "../kit";

const datasync = { service: "datasync", api: "datasync" };

export const agent = defineListed({
  type: "aws_datasync_agent",
  ...datasync,
  operation: "ListAgents",
  items: "Agents",
  id: "{AgentArn}",
  name: "{Name ?? AgentArn|last}",
  exposes: { arn: "{AgentArn}" },
});

export const task = defineListed({
  type: "aws_datasync_task",
  ...datasync,
  operation: "ListTasks",
  items: "Tasks",
  id: "{TaskArn}",
  name: "{Name ?? TaskArn|last}",
  exposes: { arn: "{TaskArn}" },
});

const locationKinds: Record<string, Condition> = {
  aws_datasync_location_s3: { field: "LocationUri", prefix: "s3://" },
  aws_datasync_location_efs: { field: "LocationUri", prefix: "efs://" },
  aws_datasync_location_nfs: { field: "LocationUri", prefix: "nfs://" },
  aws_datasync_location_smb: { field: "LocationUri", prefix: "smb://" },
  aws_datasync_location_hdfs: { field: "LocationUri", prefix: "hdfs://" },
  aws_datasync_location_object_storage: { field: "LocationUri", prefix: "object-storage://" },
  aws_datasync_location_azure_blob: { field: "LocationUri", prefix: "azure-blob://" },
  aws_datasync_location_fsx_lustre_file_system: { field: "LocationUri", prefix: "fsxl://" },
  aws_datasync_location_fsx_openzfs_file_system: { field: "LocationUri", prefix: "fsxz" },
  aws_datasync_location_fsx_windows_file_system: { field: "LocationUri", prefix: "fsxw://" },
  aws_datasync_location_fsx_ontap_file_system: { field: "LocationUri", prefix: "fsxn" },
};

const location = {
  ...datasync,
  operation: "ListLocations",
  items: "Locations",
  where: locationKinds,
  name: "{LocationUri|after ://}",
  exposes: { arn: "{LocationArn}" },
};

export const locations = Object.keys(locationKinds)
  .filter((type) => !type.includes("_fsx_"))
  .map((type) => defineListed({ type, ...location, id: "{LocationArn}" }));

// AWS does not return the file system's ARN, but the URI has its id: fsxl://us-west-2.fs-0123/path.
export const fsxLocations = [
  "aws_datasync_location_fsx_lustre_file_system",
  "aws_datasync_location_fsx_openzfs_file_system",
  "aws_datasync_location_fsx_windows_file_system",
].map((type) =>
  defineListed({
    type,
    ...location,
    id: "{LocationArn}#arn:{partition}:fsx:{region}:{account}:file-system/{LocationUri|after .|before /}",
  }),
);

export const ontapLocation = defineListed({
  type: "aws_datasync_location_fsx_ontap_file_system",
  ...location,
  detail: { operation: "DescribeLocationFsxOntap", input: { LocationArn: "{LocationArn}" } },
  id: "{LocationArn}#{detail.StorageVirtualMachineArn}",
});
