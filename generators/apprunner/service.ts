import { defineService } from "../kit/service";

export const service = defineService({ topics: { apprunner: { topic: "containers", rank: 5 } } });
