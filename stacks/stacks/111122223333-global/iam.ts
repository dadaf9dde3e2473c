import { IamGroup } from "@cdktf/provider-aws/lib/iam-group";
import { IamGroupPolicy } from "@cdktf/provider-aws/lib/iam-group-policy";
import { IamGroupPolicyAttachment } from "@cdktf/provider-aws/lib/iam-group-policy-attachment";
import { IamInstanceProfile } from "@cdktf/provider-aws/lib/iam-instance-profile";
import { IamOpenidConnectProvider } from "@cdktf/provider-aws/lib/iam-openid-connect-provider";
import { IamPolicy } from "@cdktf/provider-aws/lib/iam-policy";
import { IamRole } from "@cdktf/provider-aws/lib/iam-role";
import { IamRolePolicy } from "@cdktf/provider-aws/lib/iam-role-policy";
import { IamRolePolicyAttachment } from "@cdktf/provider-aws/lib/iam-role-policy-attachment";
import { IamSamlProvider } from "@cdktf/provider-aws/lib/iam-saml-provider";
import { IamUser } from "@cdktf/provider-aws/lib/iam-user";
import { IamUserGroupMembership } from "@cdktf/provider-aws/lib/iam-user-group-membership";
import { IamUserPolicy } from "@cdktf/provider-aws/lib/iam-user-policy";
import { IamUserPolicyAttachment } from "@cdktf/provider-aws/lib/iam-user-policy-attachment";
import type { Construct } from "constructs";
import { fileText } from "../../lib/files";

export function iam(scope: Construct) {
  const reporting = new IamGroup(scope, "reporting", { name: "reporting" });

  new IamGroupPolicy(scope, "reporting_read_costs", {
    group: reporting.name,
    name: "read-costs",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Action: "ce:Get*",
          Resource: "*",
        },
      ],
    }),
  });

  const support = new IamGroup(scope, "support", { name: "support", path: "/staff/" });

  const manageOwnCredentials = new IamPolicy(scope, "manage_own_credentials", {
    name: "manage-own-credentials",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Action: ["iam:ChangePassword", "iam:ListAccessKeys"],
          Resource: "arn:aws:iam::111122223333:user/$${aws:username}",
        },
      ],
    }),
  });

  new IamGroupPolicyAttachment(scope, "support_manage_own_credentials", {
    group: support.name,
    policyArn: manageOwnCredentials.arn,
  });

  const fulfilmentHostRole = new IamRole(scope, "fulfilment_host_role", {
    name: "fulfilment-host",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "ec2.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamInstanceProfile(scope, "fulfilment_host_instance_profile", {
    name: "fulfilment-host",
    role: fulfilmentHostRole.name,
  });

  const workloadBoundary = new IamPolicy(scope, "workload_boundary", {
    name: "workload-boundary",
    path: "/guardrails/",
    description: "The most that any workload may do",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          NotAction: ["iam:*", "organizations:*"],
          Resource: "*",
        },
      ],
    }),
    tags: { Team: "platform" },
  });

  const fulfilmentWorkerRole = new IamRole(scope, "fulfilment_worker_role", {
    name: "fulfilment-worker",
    path: "/service-role/",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "ec2.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
    permissionsBoundary: workloadBoundary.arn,
  });

  new IamInstanceProfile(scope, "fulfilment_worker_instance_profile", {
    name: "fulfilment-worker",
    role: fulfilmentWorkerRole.name,
    tags: { Team: "platform" },
  });

  const ciExampleCom = new IamOpenidConnectProvider(scope, "ci_example_com", {
    url: "https://ci.example.com",
    clientIdList: ["sts.amazonaws.com"],
    thumbprintList: ["ffffffffffffffffffffffffffffffffffffffff", "0123456789012345678901234567890123456789"],
    tags: { Team: "platform" },
  });

  new IamRole(scope, "audit_log_delivery", {
    name: "audit-log-delivery",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "logs.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  const staffLogin = new IamSamlProvider(scope, "staff_login", {
    name: "staff-login",
    samlMetadataDocument: fileText("files/111122223333-global/staff_login.saml_metadata_document.xml"),
    tags: { Team: "platform" },
  });

  const auditor = new IamRole(scope, "auditor", {
    name: "auditor",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Federated: staffLogin.arn },
          Action: "sts:AssumeRoleWithSAML",
        },
      ],
    }),
  });

  new IamRolePolicyAttachment(scope, "auditor_read_only_access", {
    role: auditor.name,
    policyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess",
  });

  new IamRole(scope, "checkout_task", {
    name: "checkout-task",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "ecs-tasks.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "database_monitoring", {
    name: "database-monitoring",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "monitoring.rds.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRolePolicyAttachment(scope, "fulfilment_worker_role_amazon_ssm_managed_instance_core", {
    role: fulfilmentWorkerRole.name,
    policyArn: "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore",
  });

  new IamRole(scope, "order_messaging", {
    name: "order-messaging",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: ["events.amazonaws.com", "sns.amazonaws.com", "states.amazonaws.com"] },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  const releasePipeline = new IamRole(scope, "release_pipeline", {
    name: "release-pipeline",
    description: "Assumed by CI to deploy the shop",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Federated: ciExampleCom.arn },
          Action: "sts:AssumeRoleWithWebIdentity",
          Condition: { StringLike: { "ci.example.com:sub": "repo:shop/*:ref:refs/heads/main" } },
        },
      ],
    }),
    maxSessionDuration: 7200,
    tags: { Team: "platform" },
  });

  new IamRolePolicy(scope, "release_pipeline_pass_worker_role", {
    role: releasePipeline.name,
    name: "pass-worker-role",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Action: "iam:PassRole",
          Resource: fulfilmentWorkerRole.arn,
        },
      ],
    }),
  });

  new IamRole(scope, "restock_scheduler", {
    name: "restock-scheduler",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "scheduler.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "shop_platform_cluster", {
    name: "shop-platform-cluster",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "eks.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "shop_platform_jobs", {
    name: "shop-platform-jobs",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "eks-fargate-pods.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "shop_platform_nodes", {
    name: "shop-platform-nodes",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "ec2.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "shop_platform_storage", {
    name: "shop-platform-storage",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "pods.eks.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "storefront_functions", {
    name: "storefront-functions",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "lambda.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "uploads_replication", {
    name: "uploads-replication",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "s3.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRole(scope, "vpc_flow_logs", {
    name: "vpc-flow-logs",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "vpc-flow-logs.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  const helpdeskSync = new IamUser(scope, "helpdesk_sync", {
    name: "helpdesk-sync",
    path: "/bots/",
    permissionsBoundary: workloadBoundary.arn,
    tags: { Team: "platform" },
  });

  new IamUserGroupMembership(scope, "helpdesk_sync_reporting", { user: helpdeskSync.name, groups: [reporting.name] });
  new IamUserGroupMembership(scope, "helpdesk_sync_support", { user: helpdeskSync.name, groups: [support.name] });

  new IamUserPolicy(scope, "helpdesk_sync_send_mail", {
    user: helpdeskSync.name,
    name: "send-mail",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Action: "ses:SendEmail",
          Resource: "*",
        },
      ],
    }),
  });

  new IamUserPolicyAttachment(scope, "helpdesk_sync_read_only_access", {
    user: helpdeskSync.name,
    policyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess",
  });
}
