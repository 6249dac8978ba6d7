FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates python3-venv
COPY . /src
RUN python3 -m venv /opt/uv \
    && /opt/uv/bin/pip install uv==0.14.0 \
    && UV_PROJECT_ENVIRONMENT=/opt/mazesheets /opt/uv/bin/uv sync --project /src \
        --python /usr/bin/python3 --no-editable --no-cache

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        python3 libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
        fonts-noto-core fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 mazesheets
COPY --from=build /opt/mazesheets /opt/mazesheets
ENV PATH=/opt/mazesheets/bin:$PATH MAZESHEETS_HOST=0.0.0.0 MAZESHEETS_PORT=8000
USER 10001
WORKDIR /home/mazesheets
EXPOSE 8000
# http.client, unlike urllib, pays no heed to proxy variables.
HEALTHCHECK --start-period=30s --timeout=5s CMD python -c "from http.client import HTTPConnection; \
c = HTTPConnection('127.0.0.1', $MAZESHEETS_PORT); c.request('GET', '/healthz'); \
raise SystemExit(c.getresponse().status != 200)"
ENTRYPOINT ["mazesheets"]
CMD ["serve"]
