import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_codecatalyst_dev_environment:
    "CodeCatalyst takes a person's bearer token, so an account's credentials cannot list it.",
  aws_codecatalyst_project: "CodeCatalyst takes a person's bearer token, so an account's credentials cannot list it.",
  aws_codecatalyst_source_repository:
    "CodeCatalyst takes a person's bearer token, so an account's credentials cannot list it.",
});
