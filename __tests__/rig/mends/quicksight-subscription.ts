import { defineMends } from "../mend";

// CreateAccountSubscription and DescribeAccountSubscription in the Amazon QuickSight API Reference. moto has groups and
// settings, but not the sign-up that they belong to.
export default defineMends("quicksight", {
  CreateAccountSubscription(call) {
    const { AccountName, Edition, NotificationEmail, AuthenticationMethod } = call.params;
    call.state("quicksight subscriptions").set(call.region, {
      AccountName,
      Edition,
      NotificationEmail,
      AuthenticationType: AuthenticationMethod === "IAM_AND_QUICKSIGHT" ? "IDENTITY_POOL" : AuthenticationMethod,
      AccountSubscriptionStatus: "ACCOUNT_CREATED",
    });
    return call.answer({ SignupResponse: { accountName: AccountName } });
  },
  DescribeAccountSubscription(call) {
    const AccountInfo = call.state("quicksight subscriptions").get(call.region);
    return AccountInfo ? call.answer({ AccountInfo }) : call.fail("ResourceNotFoundException", "No subscription", 404);
  },
});
