import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_codebuild_project",
    stock: { cache: { type: "NO_CACHE" }, encryption_key: /:alias\/aws\/s3$/ },
  }),
];
