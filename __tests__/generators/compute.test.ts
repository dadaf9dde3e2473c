import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { EC2 } from "@aws-sdk/client-ec2";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { bastionScript, imageId, publicKey, seed } from "../seeds/compute";
import { pickerScript } from "../seeds/compute-scaling";
import { gzipped, latticeArn, password, seedVariants, serviceTarget, templateText } from "./compute-variants";

const GROUP = "aws_autoscaling_group";
const POLICY = "aws_autoscaling_policy";
const serviceTargetId = Object.values(serviceTarget).join("/");

let account: Account;
let project: Project;
let plan: Plan;
let ids: Awaited<ReturnType<typeof seed>> & Awaited<ReturnType<typeof seedVariants>>;

beforeAll(async () => {
  account = await startAccount();
  const seeded = await seed(account);
  ids = { ...seeded, ...(await seedVariants(account, seeded)) };
  project = await importProject(account, [
    "--types",
    "full",
    "--resources",
    "vpc,subnet,sg,eni,eip,ec2_instance,ebs,auto_scaling,app_auto_scaling",
  ]);
  // What scalers do between the import and the plan must not show in it.
  await account
    .client(AutoScaling)
    .updateAutoScalingGroup({ AutoScalingGroupName: "pickers", MinSize: 2, DesiredCapacity: 3 });
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const ref = (type: string, id: string, attribute = "id") => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type: string, id: string) => project.manifest().ledger.find((e) => e.type === type && e.id === id);
const ignored = (type: string, id: string) => project.config(type, id).lifecycle?.ignore_changes ?? [];
const instance = (id: string) => project.config("aws_instance", id);
const ownedBy = (owner: string) => ({ status: "skipped", owner });

async function rootVolumeOf(instanceId: string) {
  const { Reservations } = await account.client(EC2).describeInstances({ InstanceIds: [instanceId] });
  return Reservations![0]!.Instances![0]!.BlockDeviceMappings![0]!.Ebs!.VolumeId!;
}

describe("instances", () => {
  test("an instance refers to its subnet, groups and key, and holds its settings", () => {
    expect(instance(ids.bastionId)).toMatchObject({
      ami: imageId,
      instance_type: "t3.micro",
      subnet_id: ref("aws_subnet", ids.subnetId),
      vpc_security_group_ids: [ref("aws_security_group", ids.groupId)],
      key_name: ref("aws_key_pair", "fulfilment-ops", "key_name"),
      iam_instance_profile: "fulfilment-host",
      private_ip: "10.70.1.10",
      source_dest_check: false,
      credit_specification: { cpu_credits: "standard" },
      metadata_options: { http_tokens: "required", http_put_response_hop_limit: 2 },
    });
    expect(plan.planned("aws_instance", ids.bastionId).user_data).toBe(bastionScript);
    expect(ignored("aws_instance", ids.bastionId)).toEqual([]);
    expect(instance(ids.bastionId)).not.toHaveProperty("cpu_options");
    expect(instance(ids.searchId)).toMatchObject({
      ebs_optimized: true,
      monitoring: true,
      disable_api_termination: true,
      placement_group: ref("aws_placement_group", "search-nodes", "name"),
      placement_partition_number: 2,
      cpu_options: { core_count: 2, threads_per_core: 1 },
      maintenance_options: { auto_recovery: "disabled" },
      private_dns_name_options: { hostname_type: "resource-name", enable_resource_name_dns_a_record: true },
      root_block_device: { volume_size: 40, volume_type: "gp3", tags: { Name: "search-1-root" } },
    });
    expect(instance(ids.multiAddressId)).toMatchObject({
      private_ip: "10.70.1.50",
      secondary_private_ips: ["10.70.1.40"],
    });
    expect(instance(ids.spotId).instance_market_options).toEqual({
      market_type: "spot",
      spot_options: { spot_instance_type: "persistent", instance_interruption_behavior: "stop", max_price: "0.010000" },
    });
  });

  test("user data survives as text, as binary, and as a secret outside the code", () => {
    expect(plan.planned("aws_instance", ids.spotId).user_data).toBe(templateText);
    expect(instance(ids.gzippedId).user_data_base64).toBe(gzipped);
    expect(plan.planned("aws_instance", ids.secretId).user_data).toContain(password);
    expect(project.source()).not.toContain(password);
  });

  test("an instance names its launch template while that exists", () => {
    const id = ref("aws_launch_template", ids.templateId);
    expect(instance(ids.fromTemplateId).launch_template).toEqual({ id, version: "1" });
    expect(ignored("aws_instance", ids.fromDeletedVersionId)).toContain("launch_template[0].version");
    expect(instance(ids.fromDeletedTemplateId)).not.toHaveProperty("launch_template");
  });

  test("each interface and each attachment has one owner", () => {
    expect(instance(ids.routerId).primary_network_interface).toEqual({
      network_interface_id: ref("aws_network_interface", ids.ownInterfaceId),
    });
    expect(instance(ids.routerId)).not.toHaveProperty("subnet_id");
    expect(project.config("aws_network_interface_attachment", ids.attachmentId)).toEqual({
      instance_id: ref("aws_instance", ids.searchId),
      network_interface_id: ref("aws_network_interface", ids.interfaceId),
      device_index: 1,
    });
    expect(project.manifest().resources.filter(({ type }) => type === "aws_network_interface_attachment")).toHaveLength(
      1,
    );
  });

  test("an address is associated with an instance or an interface, but a NAT gateway's is the gateway's", () => {
    expect(project.config("aws_eip_association", ids.associationId)).toEqual({
      allocation_id: ref("aws_eip", ids.allocationId, "allocation_id"),
      instance_id: ref("aws_instance", ids.bastionId),
    });
    expect(project.config("aws_eip_association", ids.interfaceAssociationId).network_interface_id).toBe(
      ref("aws_network_interface", ids.interfaceId),
    );
    const skipped = project
      .manifest()
      .ledger.filter(({ type, status }) => type === "aws_eip_association" && status === "skipped");
    expect(skipped).toMatchObject([ownedBy("NAT gateway")]);
  });

  test("a key pair and a placement group hold their live values", () => {
    expect(project.config("aws_key_pair", "fulfilment-ops").public_key).toBe(publicKey);
    expect(project.config("aws_placement_group", "search-nodes")).toEqual({
      name: "search-nodes",
      strategy: "partition",
      partition_count: 3,
    });
  });

  test("a group's instance and a terminated one are skipped", () => {
    expect(entry("aws_instance", ids.pickerId)).toMatchObject(ownedBy("Auto Scaling"));
    expect(entry("aws_instance", ids.terminatedId)).toMatchObject(ownedBy("nobody"));
  });
});

describe("volumes", () => {
  test("a data volume is protected, and attached by its own resource", () => {
    expect(project.config("aws_ebs_volume", ids.volumeId)).toMatchObject({
      availability_zone: "us-east-1a",
      type: "gp3",
      size: 500,
      iops: 6000,
      throughput: 250,
      encrypted: true,
      lifecycle: { prevent_destroy: true },
    });
    expect(project.config("aws_volume_attachment", `/dev/sdf:${ids.volumeId}:${ids.searchId}`)).toEqual({
      instance_id: ref("aws_instance", ids.searchId),
      volume_id: ref("aws_ebs_volume", ids.volumeId),
      device_name: "/dev/sdf",
    });
  });

  test("a root volume goes with its instance, and a volume that outlives a group's instance is the user's", async () => {
    expect(entry("aws_ebs_volume", await rootVolumeOf(ids.searchId))).toMatchObject(
      ownedBy(`instance ${ids.searchId}`),
    );
    expect(entry("aws_ebs_volume", await rootVolumeOf(ids.pickerId))).toMatchObject(ownedBy("Auto Scaling"));
    expect(entry("aws_ebs_volume", ids.scratchVolumeId)).toMatchObject(ownedBy("Auto Scaling"));
    expect(project.config("aws_ebs_volume", ids.keptVolumeId)).not.toHaveProperty("iops");
    expect(entry("aws_volume_attachment", `/dev/sdg:${ids.keptVolumeId}:${ids.pickerId}`)).toMatchObject(
      ownedBy("Auto Scaling"),
    );
  });
});

describe("launch templates and configurations", () => {
  test("a template holds what was set, false included, and nothing else", () => {
    const { user_data, ...config } = project.config("aws_launch_template", ids.templateId);
    expect(plan.planned("aws_launch_template", ids.templateId).user_data).toBe(btoa(pickerScript));
    expect(config).toEqual({
      lifecycle: { ignore_changes: ["image_id", "description"] },
      name: "fulfilment-worker",
      description: "Picker 4.2",
      image_id: imageId,
      instance_type: "t3.medium",
      key_name: ref("aws_key_pair", "fulfilment-ops", "key_name"),
      iam_instance_profile: { name: "fulfilment-host" },
      vpc_security_group_ids: [ref("aws_security_group", ids.groupId)],
      ebs_optimized: "false",
      monitoring: { enabled: false },
      credit_specification: { cpu_credits: "standard" },
      metadata_options: { http_tokens: "required" },
      block_device_mappings: [
        {
          device_name: "/dev/sda1",
          ebs: { volume_size: 30, volume_type: "gp3", encrypted: "true", delete_on_termination: "true" },
        },
      ],
      tag_specifications: [{ resource_type: "instance", tags: { Name: "fulfilment-worker" } }],
      tags: { Team: "fulfilment" },
    });
  });

  test("a template is its latest version, whichever is the default", () => {
    expect(project.config("aws_launch_template", ids.richTemplateId)).toMatchObject({
      default_version: 1,
      instance_requirements: {
        vcpu_count: { min: 2, max: 8 },
        memory_mib: { min: 4096 },
        accelerator_count: { max: 0 },
      },
      network_interfaces: [
        { subnet_id: ref("aws_subnet", ids.subnetId), associate_public_ip_address: "false", ipv4_prefix_count: 1 },
      ],
      placement: { group_name: ref("aws_placement_group", "search-nodes", "name") },
      instance_market_options: { market_type: "spot", spot_options: { max_price: "0.2" } },
      disable_api_stop: true,
    });
  });

  test("a launch configuration tells its root, other and ephemeral devices apart", () => {
    expect(project.config("aws_launch_configuration", "label-printers-v7")).toMatchObject({
      instance_type: "m5.large",
      security_groups: [ref("aws_security_group", ids.groupId)],
      enable_monitoring: false,
      root_block_device: { volume_size: 20, volume_type: "gp3" },
      ebs_block_device: [{ device_name: "/dev/sdf", volume_size: 100, encrypted: true, delete_on_termination: false }],
      ephemeral_block_device: [{ device_name: "/dev/sdb", virtual_name: "ephemeral0" }],
    });
    expect(ignored("aws_launch_configuration", "label-printers-v7")).toEqual([]);
    expect(project.config("aws_launch_configuration", "image-gone").ebs_block_device).toEqual([
      { device_name: "/dev/sdc", no_device: true },
      { device_name: "/dev/xvda", volume_size: 20 },
    ]);
    expect(project.config("aws_launch_configuration", "sparse").user_data_base64).toBe(gzipped);
  });
});

describe("Auto Scaling", () => {
  test("a group holds its settings, and leaves to scalers only what they move", () => {
    const pickers = project.config(GROUP, "pickers");
    expect(pickers).toMatchObject({
      min_size: 1,
      max_size: 6,
      vpc_zone_identifier: [ref("aws_subnet", ids.subnetId)],
      launch_template: { id: ref("aws_launch_template", ids.templateId), version: "$Latest" },
      health_check_grace_period: 120,
      default_instance_warmup: 60,
      max_instance_lifetime: 604800,
      termination_policies: ["OldestLaunchTemplate", "Default"],
      enabled_metrics: ["GroupInServiceInstances"],
      instance_maintenance_policy: { min_healthy_percentage: 100, max_healthy_percentage: 150 },
      warm_pool: { min_size: 1, instance_reuse_policy: { reuse_on_scale_in: true } },
      tag: [{ key: "Team", value: "fulfilment", propagate_at_launch: true }],
    });
    expect(pickers).not.toHaveProperty("desired_capacity");
    expect(plan.planned(GROUP, "pickers")).toMatchObject({ desired_capacity: 3, min_size: 2 });
    expect(ignored(GROUP, "pickers")).not.toContain("max_size");
    expect(ignored(GROUP, "flexible")).not.toContain("min_size");
  });

  test("groups launch from a configuration, from several types, or by requirements", () => {
    expect(project.config(GROUP, "label-printers")).toMatchObject({
      launch_configuration: ref("aws_launch_configuration", "label-printers-v7", "name"),
      suspended_processes: ["AZRebalance"],
    });
    expect(project.config(GROUP, "invoice-renderers")).toMatchObject({
      health_check_grace_period: 0,
      mixed_instances_policy: {
        instances_distribution: { on_demand_base_capacity: 1, on_demand_percentage_above_base_capacity: 0 },
        launch_template: {
          override: [{ instance_type: "m5.xlarge", weighted_capacity: "2" }, { instance_type: "c5.large" }],
        },
      },
    });
    expect(project.config(GROUP, "flexible")).toMatchObject({
      availability_zones: ["us-east-1b"],
      desired_capacity_type: "vcpu",
      availability_zone_distribution: { capacity_distribution_strategy: "balanced-only" },
      mixed_instances_policy: {
        launch_template: { override: [{ instance_requirements: { cpu_manufacturers: ["amd"] } }] },
      },
    });
  });

  test("a group names its traffic in one form", () => {
    expect(project.config(GROUP, "balanced")).toMatchObject({
      target_group_arns: [ids.targetGroupArn],
      health_check_type: "ELB",
      default_cooldown: 90,
    });
    expect(project.config(GROUP, "meshed").traffic_source).toEqual([{ identifier: latticeArn, type: "vpc-lattice" }]);
  });

  test("what ECS, EKS and CodeDeploy add is theirs", () => {
    const hook = (id: string) => entry("aws_autoscaling_lifecycle_hook", id);
    expect(project.config(GROUP, "invoice-renderers")).not.toHaveProperty("tag");
    expect(entry(POLICY, "invoice-renderers/ECSManagedAutoScalingPolicy-5d1c9a0e")).toMatchObject(ownedBy("ECS"));
    expect(hook("invoice-renderers/ecs-managed-draining-termination-hook")).toMatchObject(ownedBy("ECS"));
    expect(hook("flexible/CodeDeploy-managed-automatic-launch-deployment-hook-web")).toMatchObject(
      ownedBy("CodeDeploy"),
    );
    expect(entry(GROUP, "CodeDeploy_web_d-1")).toMatchObject(ownedBy("CodeDeploy"));
    expect(entry(GROUP, "eks-nodes")).toMatchObject(ownedBy("EKS"));
  });

  test("policies of all four kinds hold their live values", () => {
    expect(project.config(POLICY, "pickers/cpu")).toMatchObject({
      autoscaling_group_name: ref(GROUP, "pickers", "name"),
      target_tracking_configuration: {
        target_value: 55,
        predefined_metric_specification: { predefined_metric_type: "ASGAverageCPUUtilization" },
      },
    });
    expect(project.config(POLICY, "pickers/backlog").step_adjustment).toEqual([
      { metric_interval_lower_bound: "0", metric_interval_upper_bound: "500", scaling_adjustment: 1 },
      { metric_interval_lower_bound: "500", scaling_adjustment: 3 },
    ]);
    expect(project.config(POLICY, "flexible/shrink")).toMatchObject({
      enabled: false,
      adjustment_type: "ExactCapacity",
      cooldown: 60,
    });
    expect(
      project.config(POLICY, "flexible/math").target_tracking_configuration.customized_metric_specification.metrics,
    ).toMatchObject([
      {
        id: "backlog",
        return_data: false,
        metric_stat: { stat: "Sum", metric: { dimensions: [{ value: "pick-lists" }] } },
      },
      { id: "each", expression: "backlog / 10" },
    ]);
    expect(project.config(POLICY, "flexible/forecast").predictive_scaling_configuration).toMatchObject({
      mode: "ForecastAndScale",
      scheduling_buffer_time: "0",
      metric_specification: {
        customized_load_metric_specification: { metric_data_queries: [{ id: "backlog" }, { id: "each" }] },
      },
    });
  });

  test("a schedule tells a size of 0 from one that it leaves alone", () => {
    const schedule = (id: string) => project.config("aws_autoscaling_schedule", id);
    expect(schedule("pickers/morning-shift")).toMatchObject({
      recurrence: "0 6 * * 1-5",
      time_zone: "America/New_York",
      min_size: 2,
      max_size: -1,
      desired_capacity: -1,
    });
    expect(entry("aws_autoscaling_schedule", "flexible/stocktake")?.reason).toContain("after its last run");
    expect(entry("aws_autoscaling_schedule", "flexible/on/off")?.status).toBe("unsupported");
  });

  test("a lifecycle hook holds its live values", () => {
    expect(project.config("aws_autoscaling_lifecycle_hook", "pickers/finish-picks")).toMatchObject({
      lifecycle_transition: "autoscaling:EC2_INSTANCE_TERMINATING",
      heartbeat_timeout: 600,
      default_result: "CONTINUE",
      notification_metadata: '{"drain":true}',
    });
  });
});

describe("Application Auto Scaling", () => {
  const TARGET = "aws_appautoscaling_target";
  const policy = (id: string) => project.config("aws_appautoscaling_policy", id);

  test("a target holds its limits, and its policy refers to it", () => {
    expect(project.config(TARGET, ids.targetId)).toMatchObject({
      resource_id: "table/bin-locations",
      min_capacity: 5,
      max_capacity: 200,
      tags: { Team: "fulfilment" },
    });
    expect(policy(ids.targetPolicyId)).toMatchObject({
      resource_id: ref(TARGET, ids.targetId, "resource_id"),
      target_tracking_scaling_policy_configuration: { target_value: 70, scale_in_cooldown: 120 },
    });
  });

  test("a limit that a scheduled action moves is ignored, and the action is accounted for", () => {
    expect(project.config(TARGET, serviceTargetId).suspended_state).toEqual({ dynamic_scaling_in_suspended: true });
    expect(ignored(TARGET, serviceTargetId)).toEqual(["max_capacity"]);
    expect(entry("aws_appautoscaling_scheduled_action", `${serviceTargetId}/night`)?.status).toBe("unsupported");
  });

  test("step, metric math and predictive policies hold their live values", () => {
    expect(policy(`${serviceTargetId}/steps`).step_scaling_policy_configuration.step_adjustment).toContainEqual({
      metric_interval_upper_bound: "0",
      scaling_adjustment: -1,
    });
    expect(
      policy(`${serviceTargetId}/math`).target_tracking_scaling_policy_configuration.customized_metric_specification
        .metrics,
    ).toHaveLength(2);
    expect(
      policy(`${serviceTargetId}/forecast`).predictive_scaling_policy_configuration.metric_specification,
    ).toMatchObject([
      {
        target_value: "40.5",
        customized_load_metric_specification: { metric_data_query: [{ id: "backlog" }, { id: "each" }] },
      },
    ]);
  });
});
