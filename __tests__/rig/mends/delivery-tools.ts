import { defineMends, edit } from "../mend";

// CreateDeploymentGroup in the AWS CodeDeploy API Reference takes a deploymentStyle, which GetDeploymentGroup returns.
export const deploymentStyle = defineMends("codedeploy", {
  CreateDeploymentGroup: edit((_body, call) =>
    call
      .state("deployment styles")
      .set(
        `${call.region} ${call.params.applicationName} ${call.params.deploymentGroupName}`,
        call.params.deploymentStyle,
      ),
  ),
  GetDeploymentGroup: edit(({ deploymentGroupInfo: group }, call) => {
    group.deploymentStyle = call
      .state("deployment styles")
      .get(`${call.region} ${group.applicationName} ${group.deploymentGroupName}`);
  }),
});

/** moto cannot make these, so it has none. Each reply follows its service's API Reference. */
export const absent = [
  defineMends("codebuild", { GetResourcePolicy: (call) => call.answer() }),
  defineMends("codecommit", { ListApprovalRuleTemplates: (call) => call.answer({ approvalRuleTemplateNames: [] }) }),
  defineMends("ecr-public", { DescribeRepositories: (call) => call.answer({ repositories: [] }) }),
];
