import { defineListed } from "../kit";
import { approvalRuleTemplate } from "./list-codecommit";

const codeCommit = { service: "codecommit", api: "codecommit" };

export const templateAssociation = defineListed({
  type: "aws_codecommit_approval_rule_template_association",
  ...codeCommit,
  parents: [approvalRuleTemplate],
  parentFields: [""],
  operation: "ListRepositoriesForApprovalRuleTemplate",
  input: { approvalRuleTemplateName: "{parent}" },
  items: "repositoryNames",
  id: "{parent},{item}",
  suffix: "{item}",
});
