import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_codegurureviewer_repository_association:
    "The provider does not read its repository block, so an import would replace it.",
});
