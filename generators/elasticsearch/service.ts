import { defineService } from "../kit/service";

export const service = defineService({ topics: { es: { topic: "databases", rank: 15 } } });
