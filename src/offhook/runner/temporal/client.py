"""Reaching the Temporal server."""

import asyncio
import re

from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client
from temporalio.envconfig import ClientConfig
from temporalio.runtime import LoggingConfig, Runtime, TelemetryConfig
from temporalio.service import RPCError

from offhook.errors import OffhookError, UsageError

_WITHIN_S = 10


async def connect(address: str) -> Client:
    """The namespace, a key and TLS come from Temporal's own variables, such as TEMPORAL_NAMESPACE."""
    if not re.fullmatch(r"(?:[\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}", address):
        raise UsageError("Give --temporal as HOST:PORT, such as localhost:7233.")
    # Its warnings at each retry would bury our one message.
    runtime = Runtime(telemetry=TelemetryConfig(logging=LoggingConfig(filter="off")))
    try:
        settings = ClientConfig.load_client_connect_config(disable_file=True)
        settings["target_host"] = address
        async with asyncio.timeout(_WITHIN_S):
            client = await Client.connect(**settings, runtime=runtime)
            await client.workflow_service.describe_namespace(DescribeNamespaceRequest(namespace=client.namespace))
    except RPCError as error:
        raise OffhookError(f"The Temporal server at {address} refused: {error.message}") from error
    except (RuntimeError, TimeoutError) as error:
        causes = re.findall(r'message: "([^"]+)"', str(error)) or [str(error) or f"no answer in {_WITHIN_S} s"]
        raise OffhookError(
            f"Cannot reach a Temporal server at {address}: {causes[-1]}. To start one: temporal server start-dev"
        ) from error
    return client
