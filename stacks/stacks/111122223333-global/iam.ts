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
import { AwsStack } from "../../lib/aws-stack";
import { fileText } from "../../lib/files";
import { mapRows } from "../../lib/tables";

interface RoleRow {
  readonly name: string;
  readonly principal: unknown;
  readonly statementAction: string;
}

export function addIam(scope: Construct) {
  const { account } = AwsStack.of(scope);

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
          Resource: `arn:aws:iam::${account}:user/$\${aws:username}`,
        },
      ],
    }),
  });

  new IamGroupPolicyAttachment(scope, "support_manage_own_credentials", {
    group: support.name,
    policyArn: manageOwnCredentials.arn,
  });

  const staffLogin = new IamSamlProvider(scope, "staff_login", {
    name: "staff-login",
    samlMetadataDocument: fileText(`files/${account}-global/staff_login.saml_metadata_document.xml`),
    tags: { Team: "platform" },
  });

  const roleRows = {
    audit_log_delivery: {
      name: "audit-log-delivery",
      principal: { Service: "logs.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    auditor: { name: "auditor", principal: { Federated: staffLogin.arn }, statementAction: "sts:AssumeRoleWithSAML" },
    checkout_task: {
      name: "checkout-task",
      principal: { Service: "ecs-tasks.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    database_monitoring: {
      name: "database-monitoring",
      principal: { Service: "monitoring.rds.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    fulfilment_host_role: {
      name: "fulfilment-host",
      principal: { Service: "ec2.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    order_messaging: {
      name: "order-messaging",
      principal: { Service: ["events.amazonaws.com", "sns.amazonaws.com", "states.amazonaws.com"] },
      statementAction: "sts:AssumeRole",
    },
    restock_scheduler: {
      name: "restock-scheduler",
      principal: { Service: "scheduler.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    storefront_functions: {
      name: "storefront-functions",
      principal: { Service: "lambda.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    uploads_replication: {
      name: "uploads-replication",
      principal: { Service: "s3.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
    vpc_flow_logs: {
      name: "vpc-flow-logs",
      principal: { Service: "vpc-flow-logs.amazonaws.com" },
      statementAction: "sts:AssumeRole",
    },
  } satisfies Record<string, RoleRow>;

  const roles = mapRows(
    roleRows,
    (row: RoleRow, key) =>
      new IamRole(scope, key, {
        name: row.name,
        assumeRolePolicy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Effect: "Allow",
              Principal: row.principal,
              Action: row.statementAction,
            },
          ],
        }),
      }),
  );

  new IamInstanceProfile(scope, "fulfilment_host_instance_profile", {
    name: "fulfilment-host",
    role: roles.fulfilment_host_role.name,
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

  new IamRolePolicyAttachment(scope, "auditor_read_only_access", {
    role: roles.auditor.name,
    policyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess",
  });

  new IamRolePolicyAttachment(scope, "fulfilment_worker_role_amazon_ssm_managed_instance_core", {
    role: fulfilmentWorkerRole.name,
    policyArn: "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore",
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

  const shopPlatformRoles: Record<string, string> = {
    cluster: "eks.amazonaws.com",
    jobs: "eks-fargate-pods.amazonaws.com",
    nodes: "ec2.amazonaws.com",
    storage: "pods.eks.amazonaws.com",
  };

  for (const [key, principalService] of Object.entries(shopPlatformRoles)) {
    new IamRole(scope, `shop_platform_${key}`, {
      name: `shop-platform-${key}`,
      assumeRolePolicy: JSON.stringify({
        Version: "2012-10-17",
        Statement: [
          {
            Effect: "Allow",
            Principal: { Service: principalService },
            Action: "sts:AssumeRole",
          },
        ],
      }),
    });
  }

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
