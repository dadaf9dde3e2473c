import { beingDeleted, defineListed, ownedBy } from "../kit";
import { unlessInOrganization } from "../organizations/invitations";

export const detector = defineListed({
  type: "aws_guardduty_detector",
  service: "guardduty",
  api: "guardduty",
  operation: "ListDetectors",
  items: "DetectorIds",
  id: "{item}",
  name: "detector",
  exposes: { id: "{item}" },
  holdsData: true,
  cloudFormation: "AWS::GuardDuty::Detector",
});

const guardDuty = { service: "guardduty", api: "guardduty" };
const ofDetector = { ...guardDuty, parents: [detector], input: { DetectorId: "{parent.item}" } };
/** GuardDuty tells any other account that its request is bad, and often not why. */
const notTheAdministrator = ["BadRequestException"];
const detectorArn = "arn:{partition}:guardduty:{region}:{account}:detector/{parent.item}";

export const filter = defineListed({
  type: "aws_guardduty_filter",
  ...ofDetector,
  operation: "ListFilters",
  items: "FilterNames",
  id: "{parent.item}:{item}",
  name: "{item}",
  exposes: { arn: `${detectorArn}/filter/{item}` },
});

/** A member account is answered with its administrator's lists. */
const addressList = {
  ...ofDetector,
  detail: { operation: "GetAdministratorAccount", input: ofDetector.input },
  id: "{parent.item}:{item}",
  suffix: "{item}",
  rules: [
    {
      when: { field: "detail.Administrator.AccountId", differs: "{account}" },
      verdict: ownedBy("the administrator account", "this account is a member"),
    },
  ],
};

export const ipSet = defineListed({
  type: "aws_guardduty_ipset",
  ...addressList,
  operation: "ListIPSets",
  items: "IpSetIds",
  exposes: { arn: `${detectorArn}/ipset/{item}` },
});

export const threatIntelSet = defineListed({
  type: "aws_guardduty_threatintelset",
  ...addressList,
  operation: "ListThreatIntelSets",
  items: "ThreatIntelSetIds",
  exposes: { arn: `${detectorArn}/threatintelset/{item}` },
});

export const destination = defineListed({
  type: "aws_guardduty_publishing_destination",
  ...ofDetector,
  operation: "ListPublishingDestinations",
  items: "Destinations",
  id: "{parent.item}:{DestinationId}",
});

export const member = defineListed({
  type: "aws_guardduty_member",
  ...ofDetector,
  operation: "ListMembers",
  input: { DetectorId: "{parent.item}", OnlyAssociated: "false" },
  items: "Members",
  id: "{parent.item}:{AccountId}",
  suffix: "{AccountId}",
  rules: [
    {
      when: { field: "RelationshipStatus", equals: ["Removed", "Resigned"] },
      verdict: beingDeleted("the account has left"),
    },
    {
      when: { absent: "Email" },
      verdict: ownedBy("AWS Organizations", "it has no email address, so it was not invited"),
    },
  ],
});

export const accepter = defineListed({
  type: "aws_guardduty_invite_accepter",
  ...ofDetector,
  operation: "GetAdministratorAccount",
  items: "Administrator",
  exists: { present: "InvitationId" },
  id: "{parent.item}",
  ...unlessInOrganization,
});

export const organizationConfiguration = defineListed({
  type: "aws_guardduty_organization_configuration",
  ...ofDetector,
  operation: "DescribeOrganizationConfiguration",
  noneOn: notTheAdministrator,
  id: "{parent.item}",
});

export const administrator = defineListed({
  type: "aws_guardduty_organization_admin_account",
  ...guardDuty,
  operation: "ListOrganizationAdminAccounts",
  noneOn: notTheAdministrator,
  items: "AdminAccounts",
  id: "{AdminAccountId}",
  name: "administrator",
});

export const malwareProtectionPlan = defineListed({
  type: "aws_guardduty_malware_protection_plan",
  ...guardDuty,
  operation: "ListMalwareProtectionPlans",
  items: "MalwareProtectionPlans",
  detail: { operation: "GetMalwareProtectionPlan", input: { MalwareProtectionPlanId: "{MalwareProtectionPlanId}" } },
  id: "{MalwareProtectionPlanId}",
  name: "{detail.ProtectedResource.S3Bucket.BucketName}",
  tags: "detail.Tags",
  exposes: { arn: "{detail.Arn}" },
});
