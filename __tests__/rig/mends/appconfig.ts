import { type Call, defineMends, edit } from "../mend";

const applications = (call: Call) => call.state(`AppConfig applications of ${call.region}`);

// moto makes applications but lacks ListApplications, which follows the AWS AppConfig API Reference.
export default defineMends("appconfig", {
  CreateApplication: edit((body, call) => applications(call).set(body.Id, body)),
  ListApplications: (call) => call.answer({ Items: [...applications(call).values()] }),
});
