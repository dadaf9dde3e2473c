import { defineService } from "../kit/service";

export const service = defineService({ topics: { pipes: { topic: "events", rank: 2 } } });
