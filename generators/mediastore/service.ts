import { defineService } from "../kit/service";

export const service = defineService({ retired: { media_store: "AWS closed MediaStore in November 2025" } });
