import { defineService } from "../kit/service";

export const service = defineService({ topics: { config: { topic: "compliance", rank: 2 } } });
