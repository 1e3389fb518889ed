"""An HTTP client that can be made while calls are under way."""

import asyncio
import functools

import httpx

_trusted = functools.cache(httpx.create_ssl_context)


async def http_client(*, within_s: float | None = None, may_use_proxy: bool = True) -> httpx.AsyncClient:
    # Loading the certificates takes long enough to make other calls' frames late, so it is done once, in a thread.
    return httpx.AsyncClient(verify=await asyncio.to_thread(_trusted), timeout=within_s, trust_env=may_use_proxy)
