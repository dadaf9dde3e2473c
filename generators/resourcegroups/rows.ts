import { paginateListGroupResources, ResourceGroupsClient } from "@aws-sdk/client-resource-groups";
import { defineListing, joinId, listAll } from "../kit";
import { group } from "./group";

export const member = defineListing({
  type: "aws_resourcegroups_resource",
  service: "resourcegroups",
  permissions: ["resource-groups:ListGroupResources"],
  parents: [group],
  // A query picks the members of any other group, and License Manager those of a group of hosts.
  list: (aws, { GroupArn, items }) =>
    items?.some(({ Type }) => Type === "AWS::EC2::CapacityReservationPool")
      ? listAll(aws.client(ResourceGroupsClient), paginateListGroupResources, { Group: GroupArn }, (page) =>
          page.Resources?.map(({ Identifier }) => ({ GroupArn, arn: Identifier?.ResourceArn })),
        )
      : [],
  importId: ({ GroupArn, arn }) => joinId(",", GroupArn, arn),
  identify: ({ arn }) => ({ suffix: arn?.split("/").at(-1) }),
});
