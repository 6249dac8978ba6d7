"""`POST /api/v1/mask`: from an uploaded picture to the value of `mask`."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.options.mask import MASK_SCHEMA
from mazesheets.options.reading import read
from mazesheets.options.schema import Options
from mazesheets.readers.pictures import MOST_BYTES, mask_of, too_large
from mazesheets.web import reference
from mazesheets.web.bodies import FORM_BYTES, read_body
from mazesheets.web.workers import in_worker
from mazesheets.words import N_, Refusal


def add_mask_api(app: FastAPI) -> None:
    @app.post(
        "/api/v1/mask",
        tags=["Pictures"],
        summary="Turn a silhouette into a mask",
        description="The background may be transparent or of one colour. Nothing is kept.",
        operation_id="mask",
        responses=reference.upload_responses(reference.Mask),
        openapi_extra={
            "parameters": reference.parameters(MASK_SCHEMA),
            "requestBody": reference.PICTURE,
        },
    )
    async def mask(request: Request) -> Response:
        options = read(MASK_SCHEMA, request.query_params.multi_items())
        return JSONResponse({"mask": await uploaded_mask(request, options)})


async def uploaded_mask(request: Request, options: Options) -> str:
    _, files = await read_body(request, MOST_BYTES + FORM_BYTES, too_large())
    if "file" not in files:
        raise Refusal("file", N_("Choose a picture, and send it in a field called file."))
    return await in_worker(request, mask_of, files["file"].content, options)
