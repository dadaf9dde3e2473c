import { defineService } from "../kit/service";

export const service = defineService({ topics: { codedeploy: { topic: "build-pipelines", rank: 5 } } });
