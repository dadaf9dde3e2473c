import { defineService } from "../kit/service";

export const service = defineService({ topics: { paymentcryptography: { topic: "keys", rank: 3 } } });
