import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_finspace_kx_database", holdsData: true }),
  defineType({ type: "aws_finspace_kx_volume", holdsData: true }),
];
