import { beingDeleted, defineListed } from "../kit";

const appstream = { service: "appstream", api: "appstream" };

export const fleet = defineListed({
  type: "aws_appstream_fleet",
  ...appstream,
  operation: "DescribeFleets",
  items: "Fleets",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
});

export const stack = defineListed({
  type: "aws_appstream_stack",
  ...appstream,
  operation: "DescribeStacks",
  items: "Stacks",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
});

export const fleetStackAssociation = defineListed({
  type: "aws_appstream_fleet_stack_association",
  ...appstream,
  parents: [fleet],
  operation: "ListAssociatedStacks",
  input: { FleetName: "{parent.Name}" },
  items: "Names",
  id: "{parent.Name}/{item}",
  suffix: "{item}",
});

export const imageBuilder = defineListed({
  type: "aws_appstream_image_builder",
  ...appstream,
  operation: "DescribeImageBuilders",
  items: "ImageBuilders",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its State says so") }],
});

// The reply has a member for the account's password, which AWS never fills.
export const directoryConfig = defineListed({
  type: "aws_appstream_directory_config",
  ...appstream,
  operation: "DescribeDirectoryConfigs",
  items: "DirectoryConfigs",
  id: "{DirectoryName}",
  name: "{DirectoryName}",
  exposes: { directory_name: "{DirectoryName}" },
});

export const user = defineListed({
  type: "aws_appstream_user",
  ...appstream,
  operation: "DescribeUsers",
  input: { AuthenticationType: "USERPOOL" },
  items: "Users",
  id: "{UserName}/{AuthenticationType}",
  name: "{UserName}",
  exposes: { user_name: "{UserName}", arn: "{Arn}" },
});

export const userStackAssociation = defineListed({
  type: "aws_appstream_user_stack_association",
  ...appstream,
  parents: [stack],
  operation: "DescribeUserStackAssociations",
  input: { StackName: "{parent.Name}" },
  items: "UserStackAssociations",
  id: "{UserName}/{AuthenticationType}/{StackName}",
  suffix: "{UserName}",
});
