import { defineListed, ownedBy } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const controlTower = { service: "controltower", api: "controltower" };

export const landingZone = defineListed({
  type: "aws_controltower_landing_zone",
  ...controlTower,
  operation: "ListLandingZones",
  noneOn: notTheAdministrator,
  items: "landingZones",
  exists: { field: "arn", prefix: "arn:{partition}:controltower:{region}:{account}:" },
  id: "{arn|last}",
  name: "landing zone",
  exposes: { arn: "{arn}" },
});

/** The controls that Control Tower turns on by itself, and that nobody can turn off. */
const mandatory =
  /\/AWS-GR_(AUDIT_BUCKET_(DELETION|PUBLIC)|CLOUDTRAIL_|CLOUDWATCH_EVENT|CONFIG_|CT_AUDIT_|IAM_ROLE_CHANGE|LAMBDA_CHANGE|LOG_GROUP_POLICY|SNS_|DETECT_CLOUDTRAIL_ENABLED_ON_SHARED|REGION_DENY)/;

export const control = defineListed({
  type: "aws_controltower_control",
  ...controlTower,
  parents: [landingZone],
  operation: "ListEnabledControls",
  items: "enabledControls",
  id: "{targetIdentifier},{controlIdentifier}",
  name: "{targetIdentifier|last} {controlIdentifier|last}",
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { field: "controlIdentifier", pattern: mandatory },
      verdict: ownedBy("Control Tower", "it comes with the landing zone"),
    },
  ],
});

export const baseline = defineListed({
  type: "aws_controltower_baseline",
  ...controlTower,
  parents: [landingZone],
  operation: "ListEnabledBaselines",
  items: "enabledBaselines",
  id: "{arn}",
  name: "{targetIdentifier|last}",
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { field: "targetIdentifier", pattern: /:account\// },
      verdict: ownedBy("Control Tower", "only the landing zone puts a baseline on an account"),
    },
  ],
});
