import {
  DescribeReceiptRuleSetCommand,
  ListConfigurationSetsCommand,
  ListReceiptRuleSetsCommand,
  ListTemplatesCommand,
  paginateListIdentities,
  SESClient,
  type IdentityType,
} from "@aws-sdk/client-ses";
import { defineListing, joinId, listAll, listByToken, type Aws } from "../kit";

function identities(aws: Aws, type: IdentityType): Promise<string[] | undefined> {
  return listAll(
    aws.client(SESClient),
    paginateListIdentities,
    { IdentityType: type, MaxItems: 1000 },
    (page) => page.Identities,
  );
}

export const configurationSet = defineListing({
  type: "aws_ses_configuration_set",
  service: "ses",
  permissions: ["ses:ListConfigurationSets"],
  list: (aws) =>
    listByToken(
      (NextToken) => aws.client(SESClient).send(new ListConfigurationSetsCommand({ MaxItems: 1000, NextToken })),
      (page) => page.ConfigurationSets,
      (page) => page.NextToken,
    ),
  importId: ({ Name }) => Name,
  identify: ({ Name }) => ({ name: Name }),
  alsoManagedBy: ["aws_sesv2_configuration_set"],
  terraformer: "ses",
  cloudFormation: "AWS::SES::ConfigurationSet",
});

export const domainIdentity = defineListing({
  type: "aws_ses_domain_identity",
  service: "ses",
  permissions: ["ses:ListIdentities"],
  list: (aws) => identities(aws, "Domain"),
  importId: (domain) => domain,
  identify: (name) => ({ name }),
  alsoManagedBy: ["aws_sesv2_email_identity"],
  terraformer: "ses",
});

export const emailIdentity = defineListing({
  type: "aws_ses_email_identity",
  service: "ses",
  permissions: ["ses:ListIdentities"],
  list: (aws) => identities(aws, "EmailAddress"),
  importId: (address) => address,
  identify: (name) => ({ name }),
  alsoManagedBy: ["aws_sesv2_email_identity"],
  terraformer: "ses",
});

export const receiptRuleSet = defineListing({
  type: "aws_ses_receipt_rule_set",
  service: "ses",
  permissions: ["ses:ListReceiptRuleSets"],
  list(aws) {
    const sets = listByToken(
      (NextToken) => aws.client(SESClient).send(new ListReceiptRuleSetsCommand({ NextToken })),
      (page) => page.RuleSets,
      (page) => page.NextToken,
    );
    // Some regions only send mail, and do not know this action.
    return sets;
  },
  importId: ({ Name }) => Name,
  identify: ({ Name }) => ({ name: Name, exposes: { rule_set_name: Name } }),
  terraformer: "ses",
});

export const receiptRule = defineListing({
  type: "aws_ses_receipt_rule",
  service: "ses",
  permissions: ["ses:DescribeReceiptRuleSet"],
  parents: [receiptRuleSet],
  async list(aws, { Name: RuleSetName }) {
    const { Rules } = await aws.client(SESClient).send(new DescribeReceiptRuleSetCommand({ RuleSetName }));
    return Rules?.map(({ Name }) => ({ RuleSetName, Name }));
  },
  importId: ({ RuleSetName, Name }) => joinId(":", RuleSetName, Name),
  identify: ({ Name }) => ({ name: Name }),
  stateId: "{rule_set_name}:{name}",
  terraformer: "ses",
});

export const template = defineListing({
  type: "aws_ses_template",
  service: "ses",
  permissions: ["ses:ListTemplates"],
  list: (aws) =>
    listByToken(
      (NextToken) => aws.client(SESClient).send(new ListTemplatesCommand({ MaxItems: 100, NextToken })),
      (page) => page.TemplatesMetadata,
      (page) => page.NextToken,
    ),
  importId: ({ Name }) => Name,
  identify: ({ Name }) => ({ name: Name }),
  terraformer: "ses",
  cloudFormation: "AWS::SES::Template",
});
