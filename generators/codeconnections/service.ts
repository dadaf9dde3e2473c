import { defineService } from "../kit/service";

export const service = defineService({ topics: { codeconnections: { topic: "build-pipelines", rank: 2 } } });
