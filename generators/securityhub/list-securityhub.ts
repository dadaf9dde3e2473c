import {
  DescribeHubCommand,
  paginateGetEnabledStandards,
  paginateListMembers,
  SecurityHubClient,
} from "@aws-sdk/client-securityhub";
import { defineListing, joinId, listAll } from "../kit";
import { notTheAdministrator, unlessNoneHere } from "../kit/listed/none-here";
import { goneIf } from "../ownership/gone";

export const hub = defineListing({
  type: "aws_securityhub_account",
  service: "securityhub",
  permissions: ["securityhub:DescribeHub"],
  list: async (aws) => {
    const described = await aws.client(SecurityHubClient).send(new DescribeHubCommand({}));
    return described.HubArn ? [described] : [];
  },
  importId: (_hub, aws) => aws.account,
  identify: ({ HubArn }) => ({ name: "security hub", exposes: { arn: HubArn } }),
  terraformer: "securityhub",
});

export const member = defineListing({
  type: "aws_securityhub_member",
  service: "securityhub",
  permissions: ["securityhub:ListMembers"],
  parents: [hub],
  list: (aws) =>
    unlessNoneHere(
      () =>
        listAll(
          aws.client(SecurityHubClient),
          paginateListMembers,
          { OnlyAssociated: false, MaxResults: 50 },
          (page) => page.Members,
        ),
      notTheAdministrator,
    ),
  importId: ({ AccountId }) => AccountId,
  owner: ({ MemberStatus }) => goneIf(MemberStatus, "Removed", "Resigned", "Deleted", "AccountSuspended"),
  identify: ({ AccountId }) => ({ suffix: joinId(" ", "member", AccountId) }),
  terraformer: "securityhub",
});

export const standardsSubscription = defineListing({
  type: "aws_securityhub_standards_subscription",
  service: "securityhub",
  permissions: ["securityhub:GetEnabledStandards"],
  parents: [hub],
  list: (aws) =>
    listAll(
      aws.client(SecurityHubClient),
      paginateGetEnabledStandards,
      { MaxResults: 100 },
      (page) => page.StandardsSubscriptions,
    ),
  importId: ({ StandardsSubscriptionArn }) => StandardsSubscriptionArn,
  owner: ({ StandardsStatus }) => goneIf(StandardsStatus, "DELETING"),
  identify: ({ StandardsArn }) => ({ name: StandardsArn?.split("/")[1] }),
  terraformer: "securityhub",
});
