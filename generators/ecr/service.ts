import { defineService } from "../kit/service";

export const service = defineService({
  topics: { ecr: { topic: "containers", rank: 1 }, ecrpublic: { topic: "containers", rank: 4 } },
});
