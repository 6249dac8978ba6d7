"""The ASGI application: `uvicorn app.main:app`.

`app/` has no `__init__.py`, so that an installed copy never hides another program's own `app`.
"""

from mazesheets.web.application import create_app

app = create_app()
