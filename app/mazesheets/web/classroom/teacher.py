"""Telling the teacher at her own computer from a proxy's visitors, and from other websites."""

from starlette.requests import Request

from mazesheets.web.settings import is_local, origin_of

_FROM_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_at_own_computer(request: Request) -> bool:
    """A site that points its own name at this computer still sends that name as the host."""
    is_proxied = request.scope["http_version"] == "1.0" or any(  # nginx with no settings
        name.startswith(_FROM_A_PROXY) for name in request.headers
    )
    is_hosted = request.app.state.classroom.is_hosted
    return not (is_hosted or is_proxied) and is_local(request)


def is_own_doing(request: Request) -> bool:
    """Whether she made this request herself. Browsers say when another site's page did."""
    headers, own = request.headers, origin_of(request)
    is_direct = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    return is_at_own_computer(request) and is_direct and headers.get("Origin", own) == own


def address_may_change(request: Request) -> bool:
    """Whether a sheet's footer may soon differ: with the network, or by her switch."""
    state, is_browser = request.app.state, "Sec-Fetch-Site" in request.headers
    follows_network = state.classroom.is_open and not state.settings.public_url
    return follows_network or (is_browser and is_at_own_computer(request))
