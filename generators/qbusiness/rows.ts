import { beingDeleted, defineListed, unsupported } from "../kit";

const qbusiness = { service: "qbusiness", api: "qbusiness" };

export const application = defineListed({
  type: "aws_qbusiness_application",
  ...qbusiness,
  operation: "ListApplications",
  items: "applications",
  id: "{applicationId}",
  name: "{displayName}",
  exposes: { id: "{applicationId}", arn: "arn:{partition}:qbusiness:{region}:{account}:application/{applicationId}" },
  holdsData: true,
  rules: [
    { when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") },
    {
      when: { field: "identityType", differs: "AWS_IAM_IDC" },
      verdict: unsupported("it does not use IAM Identity Center, which the provider requires"),
    },
  ],
});
