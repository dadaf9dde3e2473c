import { defineService } from "../kit/service";

export const service = defineService({ topics: { schemas: { topic: "events", rank: 3 } } });
