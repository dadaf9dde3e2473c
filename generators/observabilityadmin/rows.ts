import { defineListed, ownedBy } from "../kit";

const admin = { service: "observabilityadmin", api: "observabilityadmin" };

/** Only an organization's management account or delegated administrator may ask, and only with trusted access on. */
const notAdministrator = /organization|delegated admin|management account|trusted access|^unauthorized\.?$/i;

export const centralizationRule = defineListed({
  type: "aws_observabilityadmin_centralization_rule_for_organization",
  ...admin,
  operation: "ListCentralizationRulesForOrganization",
  items: "CentralizationRuleSummaries",
  id: "{RuleName}",
  name: "{RuleName}",
  noneOn: ["AccessDeniedException", "ValidationException"].map((name) => ({ name, message: notAdministrator })),
  rules: [
    {
      when: { field: "CreatorAccountId", differs: "{account}" },
      verdict: ownedBy("another account", "another administrator made it"),
    },
  ],
});
