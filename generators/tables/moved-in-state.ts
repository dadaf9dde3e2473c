import { tableMembers } from "../dynamodb/members";
import { FOLLOWS_CLUSTER } from "../eks/upgrades";
import { MOVED_BY_DEPLOYMENTS, MOVED_BY_SCALING, MOVED_BY_UPGRADES } from "../kit/moved";

type State = Readonly<Record<string, unknown>>;
type Ignores = Readonly<Record<string, string | false | undefined>>;

/** These clusters have no switch for upgrades: it is on their instances or members, where it is on by default. */
const upgradedClusters = [
  "aws_docdb_cluster",
  "aws_docdb_global_cluster",
  "aws_neptune_cluster",
  "aws_neptune_global_cluster",
  "aws_rds_cluster",
  "aws_rds_global_cluster",
];

const byType: Readonly<Record<string, (state: State) => Ignores>> = {
  aws_api_gateway_stage: () => ({ deployment_id: MOVED_BY_DEPLOYMENTS, canary_settings: MOVED_BY_DEPLOYMENTS }),
  aws_apigatewayv2_stage: () => ({ deployment_id: MOVED_BY_DEPLOYMENTS }),
  aws_autoscaling_group: () => ({ desired_capacity: MOVED_BY_SCALING }),
  aws_batch_compute_environment: (state) => ({
    "compute_resources[0].desired_vcpus": state.type === "MANAGED" && MOVED_BY_SCALING,
  }),
  aws_dynamodb_table: () => ({ warm_throughput: MOVED_BY_SCALING, ...tableMembers }),
  aws_ecs_service: () => ({ task_definition: MOVED_BY_DEPLOYMENTS, desired_count: MOVED_BY_SCALING }),
  aws_eks_addon: () => ({ addon_version: FOLLOWS_CLUSTER }),
  aws_eks_cluster: () => ({ version: MOVED_BY_UPGRADES }),
  aws_eks_node_group: () => ({
    version: FOLLOWS_CLUSTER,
    release_version: FOLLOWS_CLUSTER,
    "scaling_config[0].desired_size": MOVED_BY_SCALING,
  }),
  aws_elastic_beanstalk_environment: () => ({
    version_label: MOVED_BY_DEPLOYMENTS,
    solution_stack_name: MOVED_BY_UPGRADES,
    platform_arn: MOVED_BY_UPGRADES,
  }),
  aws_lambda_alias: () => ({ function_version: MOVED_BY_DEPLOYMENTS, routing_config: MOVED_BY_DEPLOYMENTS }),
  aws_lambda_function: (state) => ({ image_uri: Boolean(state.image_uri) && MOVED_BY_DEPLOYMENTS }),
  aws_redshift_cluster: (state) => ({ cluster_version: state.allow_version_upgrade === true && MOVED_BY_UPGRADES }),
};

/** For an object that the provider read: the arguments that someone other than Terraform moves, with the reasons. */
export function movedInState(type: string, state: State): Record<string, string> {
  // ElastiCache's types hold the switch as text.
  const isUpgraded = String(state.auto_minor_version_upgrade) === "true" || upgradedClusters.includes(type);
  const ignores: Ignores = {
    engine_version: isUpgraded && Boolean(state.engine_version) && MOVED_BY_UPGRADES,
    ...byType[type]?.(state),
  };
  return Object.fromEntries(Object.entries(ignores).flatMap(([path, reason]) => (reason ? [[path, reason]] : [])));
}
