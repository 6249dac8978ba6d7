"""The ASGI application: `uvicorn app.main:app`."""

from app.web.application import create_app
from app.web.settings import Settings

app = create_app(Settings())
