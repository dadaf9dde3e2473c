import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_cloud9_environment_membership: "It belongs to an aws_cloud9_environment_ec2, which cannot be imported.",
});
