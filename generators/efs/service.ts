import { defineService } from "../kit/service";

export const service = defineService({
  topics: { efs: { topic: "file-systems" } },
});
