"""For every request: safe headers, the path prefix, HEAD, and no query string in the log."""

import base64
import hashlib
import logging

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A sandboxed frame has no origin, so to it even our own scripts and fonts are another site's.
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}


def content_security_policy(style: str = "", may_be_framed: bool = False) -> str:
    """Nothing but our own files, and the one `<style>` element whose text is `style`."""
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{digest}'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'"
    ) + ("" if may_be_framed else "; frame-ancestors 'none'")


_HEADERS = {
    "Content-Security-Policy": content_security_policy(),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guards:
    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self.app, self.root_path = app, root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if self.root_path:
            scope = {**scope, "root_path": self.root_path}
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # the server still knows, and drops the body
        await self.app(scope, receive, send_guarded)


def keep_queries_out_of_the_log() -> None:
    """A link can hold a title or a name."""
    logging.getLogger("uvicorn.access").addFilter(_without_query)


def _without_query(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(
            value.partition("?")[0] if isinstance(value, str) else value for value in record.args
        )
    return True
