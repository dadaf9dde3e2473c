import { defineService } from "../kit/service";

export const service = defineService({ topics: { timestreaminfluxdb: { topic: "databases", rank: 10 } } });
