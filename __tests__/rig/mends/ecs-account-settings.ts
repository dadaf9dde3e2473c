import { type Call, defineMends, edit } from "../mend";

const defaults = (call: Call) => call.state(`ECS account defaults of ${call.region}`);

// PutAccountSettingDefault and ListAccountSettings in the Amazon ECS API Reference: a default is the root user's setting.
export default defineMends("ecs", {
  PutAccountSettingDefault(call) {
    const setting = { ...call.params, principalArn: `arn:aws:iam::${call.accountId}:root`, type: "user" };
    defaults(call).set(setting.name, setting);
    return call.answer({ setting });
  },
  ListAccountSettings: edit((body, call) => {
    const { effectiveSettings, name: asked } = call.params;
    if (effectiveSettings)
      body.settings.push(...[...defaults(call).values()].filter(({ name }) => name === (asked ?? name)));
  }),
});
