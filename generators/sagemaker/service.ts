import { defineService } from "../kit/service";

export const service = defineService({
  carriers: [
    { type: /^aws_sagemaker_/, path: /(^|\.)environment\./, reading: "setting", all: true },
    { type: /^aws_sagemaker_.*lifecycle_config/, path: /^on_(create|start)$|_content$/, reading: "script" },
  ],
});
