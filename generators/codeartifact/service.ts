import { defineService } from "../kit/service";

export const service = defineService({ topics: { codeartifact: { topic: "build-pipelines", rank: 3 } } });
