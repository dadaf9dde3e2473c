import {
  EC2Client,
  paginateDescribeManagedPrefixLists,
  paginateGetManagedPrefixListEntries,
} from "@aws-sdk/client-ec2";
import type { Ec2ManagedPrefixListConfig } from "@cdktf/provider-aws/lib/ec2-managed-prefix-list";
import {
  checked,
  defineGenerator,
  leftToOthers,
  listAll,
  orUnknown,
  ownedBy,
  ownedByAnotherAccount,
  tagMap,
  type Draft,
} from "../kit";
import { prefixListHooks } from "./hooks";
import { ended } from "./values";

export const managedPrefixList = defineGenerator({
  type: "aws_ec2_managed_prefix_list",
  service: "vpc",
  permissions: ["ec2:DescribeManagedPrefixLists", "ec2:GetManagedPrefixListEntries"],
  list: (aws) =>
    listAll(aws.client(EC2Client), paginateDescribeManagedPrefixLists, { MaxResults: 100 }, (page) => page.PrefixLists),
  importId: (list) => list.PrefixListId,
  traits: (list) => ({ name: list.PrefixListName, id: list.PrefixListId }),
  owner: (list, aws) =>
    list.OwnerId === "AWS"
      ? ownedBy("AWS", `it is AWS's list ${orUnknown(list.PrefixListName)}`)
      : (ownedByAnotherAccount(list.OwnerId, aws.account) ?? ended(list.State)),
  read: async (list, aws) => ({
    ...list,
    entries: await listAll(
      aws.client(EC2Client),
      paginateGetManagedPrefixListEntries,
      { PrefixListId: list.PrefixListId, MaxResults: 100 },
      (page) => page.Entries,
    ),
  }),
  identify: (list) => ({ exposes: { id: list.PrefixListId, arn: list.PrefixListArn } }),
  config: (list): Draft<Ec2ManagedPrefixListConfig, "aws_ec2_managed_prefix_list"> => ({
    name: list.PrefixListName,
    addressFamily: checked(list.AddressFamily),
    maxEntries: list.MaxEntries,
    entry: list.entries.map((entry) => ({ cidr: entry.Cidr, description: entry.Description })),
    tags: tagMap(list.Tags),
  }),
  ignore: (list) => ({
    entry: list.IpamPrefixListResolverTargetId && leftToOthers("IPAM keeps the entries up to date"),
  }),
  crashesWithout: ["entries.Cidr"],
  lookup: { kind: "prefix_list", by: { name: "{name}" }, mayRepeat: true, gives: ["id", "arn"] },
  arn: { kind: "ec2:prefix-list", id: "{rest}" },
  cloudFormation: "AWS::EC2::PrefixList",
  hooks: prefixListHooks,
});
