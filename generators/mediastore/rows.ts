import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_media_store_container: "AWS has closed MediaStore.",
  aws_media_store_container_policy: "AWS has closed MediaStore.",
});
