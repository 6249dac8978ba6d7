"""`POST /api/v1/mask`: from an uploaded picture to the value of `mask`."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.options.describing import described
from mazesheets.options.mask import CROP, MASK_SCHEMA
from mazesheets.options.reading import read
from mazesheets.readers.pictures import MOST_BYTES, mask_of, preview_of, too_large
from mazesheets.web.api import reference
from mazesheets.web.bodies import FORM_BYTES, read_body
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import N_, Refusal


def add_mask_api(app: FastAPI) -> None:
    @app.post(
        "/api/v1/mask",
        tags=["Pictures"],
        summary="Turn a picture into a mask",
        description="A silhouette, an outline drawing, or a photo of one. Nothing is kept.",
        operation_id="mask",
        responses=reference.upload_responses(reference.Mask),
        openapi_extra={
            "parameters": reference.parameters(described(MASK_SCHEMA)),
            "requestBody": reference.PICTURE,
        },
    )
    def mask(request: Request) -> Response:
        options = read(MASK_SCHEMA, request.query_params.multi_items())
        content = _picture(request)
        return JSONResponse({"mask": in_worker(request, mask_of, content, options)})

    @app.post("/mask/preview", include_in_schema=False)
    def preview(request: Request) -> Response:
        picture = in_worker(request, preview_of, _picture(request))
        return Response(picture, media_type="image/webp")


def uploaded_mask(request: Request) -> str:
    """For a page, whose other parameters are those of its sheet."""
    crops = [(CROP.name, crop) for crop in request.query_params.getlist(CROP.name)]
    return in_worker(request, mask_of, _picture(request), read(MASK_SCHEMA, crops))


def _picture(request: Request) -> bytes:
    _, files = read_body(request, MOST_BYTES + FORM_BYTES, too_large())
    if "file" not in files:
        raise Refusal("file", N_("Choose a picture, and send it in a field called file."))
    return files["file"].content
