import {
  GetGroupCommand,
  GetGroupConfigurationCommand,
  GetGroupQueryCommand,
  GetTagsCommand,
  paginateListGroups,
  ResourceGroupsClient,
  type ResourceQuery,
} from "@aws-sdk/client-resource-groups";
import type { ResourcegroupsGroupConfig } from "@cdktf/provider-aws/lib/resourcegroups-group";
import {
  checked,
  defineGenerator,
  exactJson,
  keep,
  listAll,
  ownedBy,
  unlessAbsent,
  unsupported,
  type Aws,
  type Draft,
} from "../kit";

/** How AWS answers for the query of a group that has only a configuration, and the other way round. */
const notThatKind = "BadRequestException";

async function queryOf(Group: string | undefined, aws: Aws): Promise<ResourceQuery | undefined> {
  const reply = await unlessAbsent(
    aws.client(ResourceGroupsClient).send(new GetGroupQueryCommand({ Group })),
    notThatKind,
  );
  return reply?.GroupQuery?.ResourceQuery;
}

export const group = defineGenerator({
  type: "aws_resourcegroups_group",
  service: "resourcegroups",
  permissions: [
    "resource-groups:ListGroups",
    "resource-groups:GetGroup",
    "resource-groups:GetGroupQuery",
    "resource-groups:GetGroupConfiguration",
    "resource-groups:GetTags",
  ],
  list: (aws) =>
    listAll(aws.client(ResourceGroupsClient), paginateListGroups, { MaxResults: 50 }, (page) => page.GroupIdentifiers),
  importId: ({ GroupName }) => GroupName,
  async owner({ GroupName }, aws) {
    if (GroupName && /^(AWS|aws)/.test(GroupName)) return ownedBy("AWS", "names that start with AWS are reserved");
    const ofStack = (await queryOf(GroupName, aws))?.Type === "CLOUDFORMATION_STACK_1_0";
    return ofStack ? unsupported("the provider accepts no query for a CloudFormation stack's resources") : undefined;
  },
  async read({ GroupName: Group, GroupArn: Arn }, aws) {
    const client = aws.client(ResourceGroupsClient);
    const [details, query, configured, { Tags }] = await Promise.all([
      client.send(new GetGroupCommand({ Group })),
      queryOf(Group, aws),
      unlessAbsent(client.send(new GetGroupConfigurationCommand({ Group })), notThatKind),
      client.send(new GetTagsCommand({ Arn })),
    ]);
    return { ...details.Group, query, items: configured?.GroupConfiguration?.Configuration, Tags };
  },
  identify: ({ Name, GroupArn }) => ({ exposes: { name: Name, arn: GroupArn } }),
  config: ({
    Name,
    Description,
    query,
    items,
    Tags,
  }): Draft<ResourcegroupsGroupConfig, "aws_resourcegroups_group"> => ({
    name: Name,
    description: Description,
    resourceQuery: query && { type: checked(query.Type), query: exactJson(query.Query) },
    configuration: items?.map(({ Type, Parameters }) => ({
      type: Type,
      parameters: Parameters?.map(({ Name, Values = [] }) => ({ name: Name, values: keep(Values) })),
    })),
    tags: Tags,
  }),
  terraformer: "resourcegroups",
  cloudFormation: "AWS::ResourceGroups::Group",
});
