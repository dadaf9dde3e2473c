import { defineType } from "../kit";
import { service } from "./service";

/** The provider no longer has these, but a tree of terraformer's may. */
export const removed = [
  "aws_opsworks_application",
  "aws_opsworks_custom_layer",
  "aws_opsworks_instance",
  "aws_opsworks_java_app_layer",
  "aws_opsworks_php_app_layer",
  "aws_opsworks_stack",
  "aws_opsworks_static_web_layer",
  "aws_opsworks_user_profile",
].map((type) => defineType({ type, terraformer: "opsworks", dropped: { reason: service.retired.opsworks } }));
