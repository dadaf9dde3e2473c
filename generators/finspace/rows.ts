import { defineUnlisted } from "../kit";

const closed = "AWS closed FinSpace in October 2026.";

export const unlisted = defineUnlisted({
  aws_finspace_kx_cluster: closed,
  aws_finspace_kx_database: closed,
  aws_finspace_kx_dataview: closed,
  aws_finspace_kx_environment: closed,
  aws_finspace_kx_scaling_group: closed,
  aws_finspace_kx_user: closed,
  aws_finspace_kx_volume: closed,
});
