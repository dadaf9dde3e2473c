import { defineService } from "../kit/service";

export const service = defineService({
  carriers: [{ type: /^aws_emr/, path: /^configurations(_json)?\..*properties\./, reading: "setting" }],
});
