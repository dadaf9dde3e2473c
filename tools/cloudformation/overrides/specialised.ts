import { byHand, where, type Overrides } from "../override";

const instance = "instance_id=InstanceArn:lastPart";

export const specialised: Overrides = {
  "AppFabric::AppAuthorization": where("app_bundle_arn=AppBundleIdentifier"),
  "Bedrock::GuardrailVersion": where("guardrail_arn=GuardrailIdentifier[@GuardrailArn]|GuardrailIdentifier"),
  "Chime::SipMediaApplication": { type: "aws_chimesdkvoice_sip_media_application" },
  "Chime::MediaInsightsPipelineConfiguration": {
    type: "aws_chimesdkmediapipelines_media_insights_pipeline_configuration",
  },
  ...Object.fromEntries(
    ["ContactFlow", "ContactFlowModule", "HoursOfOperation", "QuickConnect", "SecurityProfile"].map((name) => [
      `Connect::${name}`,
      where(instance),
    ]),
  ),
  "Cloud9::EnvironmentEC2": where("Ref>id"),
  "Connect::Instance":
    where(`inbound_calls_enabled=Attributes.InboundCalls outbound_calls_enabled=Attributes.OutboundCalls
    auto_resolve_best_voices_enabled=Attributes.AutoResolveBestVoices contact_flow_logs_enabled=Attributes.ContactflowLogs
    contact_lens_enabled=Attributes.ContactLens early_media_enabled=Attributes.EarlyMedia
    multi_party_conference_enabled=Attributes.MultiPartyConference`),
  "Connect::InstanceStorageConfig": where(`${instance} storage_config=.~.`),
  "Connect::Queue": where(
    `${instance} hours_of_operation_id=HoursOfOperationArn:lastPart quick_connect_ids=QuickConnectArns:lastPart`,
  ),
  "Connect::RoutingProfile": where(`${instance} default_outbound_queue_id=DefaultOutboundQueueArn:lastPart`),
  "Connect::User":
    where(`${instance} routing_profile_id=RoutingProfileArn:lastPart hierarchy_group_id=HierarchyGroupArn:lastPart
    security_profile_ids=SecurityProfileArns:lastPart`),
  "Connect::UserHierarchyGroup": where(`${instance} parent_group_id=ParentGroupArn:lastPart`),
  "Connect::UserHierarchyStructure": where(`${instance} hierarchy_structure=UserHierarchyStructure`),
  "Evidently::Feature": where(
    "variations.name=VariationName variations.value=.~. variations.value.bool_value=BooleanValue",
  ),
  "Evidently::Launch": where("groups.name=GroupName"),
  ...Object.fromEntries(
    ["ContainerRecipe", "ImageRecipe"].map((name) => [
      `ImageBuilder::${name}`,
      where("component.parameter.value=Value:joined"),
    ]),
  ),
  "IVS::PlaybackKeyPair": where("public_key=PublicKeyMaterial"),
  "Lex::BotAlias": byHand("it belongs to Lex V2, and the provider's alias to Lex V1"),
  "Lex::BotVersion": byHand("the provider takes its locales as a map of objects"),
  "Lightsail::Container": where("name=ServiceName"),
  "Lightsail::LoadBalancerTlsCertificate": where(
    "lb_name=LoadBalancerName subject_alternative_names=CertificateAlternativeNames",
  ),
  "M2::Deployment": where("start=?false"),
  "MediaLive::Channel": where("input_specification.input_resolution=Resolution"),
  "SageMaker::EndpointConfig": where("kms_key_arn=KmsKeyId"),
  "SageMaker::NotebookInstance": where("volume_size=VolumeSizeInGB security_groups=SecurityGroupIds"),
  "SageMaker::NotebookInstanceLifecycleConfig": where("on_create=OnCreate[0].Content on_start=OnStart[0].Content"),
  "QBusiness::Application": where("iam_service_role_arn=RoleArn", {
    // The provider's validator demands this block, although its schema does not.
    arguments: {
      attachments_configuration: { from: "AttachmentsConfiguration", otherwise: true },
      "attachments_configuration.attachments_control_mode": { from: "AttachmentsControlMode", otherwise: "DISABLED" },
    },
  }),
  "SageMaker::Pipeline": where("pipeline_definition=PipelineDefinition.PipelineDefinitionBody"),
};
