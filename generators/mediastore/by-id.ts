import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_media_store_container", holdsData: true, terraformer: "media_store" })];
