"""Two replies of moto's that would keep any second plan from being clean, whoever wrote the code."""

from moto.core.responses import ActionResult
from moto.redshift.responses import RedshiftResponse
from moto.sagemaker.models import SageMakerModelBackend

create_model = SageMakerModelBackend.create_model
describe_cluster_parameters = RedshiftResponse.describe_cluster_parameters


def create_model_as_documented(backend, **given):
    """A container's Mode is SingleModel by default, and a model outside a VPC has no VpcConfig, not an empty one."""
    model = create_model(backend, **given)
    model.vpc_config = model.vpc_config or None
    if model.primary_container:
        model.primary_container.setdefault("Mode", "SingleModel")
    return model


def describe_parameters_of_source(response):
    """moto gives the engine's defaults for any Source. It cannot modify a group, so a user has set none."""
    if response._get_param("Source") == "user":
        return ActionResult({"Parameters": []})
    return describe_cluster_parameters(response)


def mend_replies():
    SageMakerModelBackend.create_model = create_model_as_documented
    RedshiftResponse.describe_cluster_parameters = describe_parameters_of_source
