"""`mazesheets serve`."""

import click

from mazesheets.cli.faults import checked_settings


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", envvar="MAZESHEETS_HOST", help="Address to listen on.")
@click.option("--port", default=8000, envvar="MAZESHEETS_PORT", type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the pages and the API."""
    import uvicorn  # slow to load, and no other subcommand needs it

    checked_settings()
    uvicorn.run("mazesheets.web.application:create_app", factory=True, host=host, port=port)
