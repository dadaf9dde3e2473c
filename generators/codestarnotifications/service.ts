import { defineService } from "../kit/service";

export const service = defineService({ topics: { codestarnotifications: { topic: "build-pipelines", rank: 7 } } });
