FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
# The build hook fetches Node from conda-forge to build the front end; neither reaches the final image.
RUN python -m venv /opt/storyscope \
    && /opt/storyscope/bin/pip install --no-cache-dir --constraint constraints.txt '.[cluster]'
RUN STORYSCOPE_MODELS=/opt/storyscope/models /opt/storyscope/bin/storyscope model

FROM python:3.13-slim
RUN useradd --create-home --uid 10001 storyscope \
    && install --directory --owner storyscope --group storyscope /data
COPY --from=build /opt/storyscope /opt/storyscope
ENV PATH=/opt/storyscope/bin:$PATH \
    STORYSCOPE_HOME=/data \
    STORYSCOPE_MODELS=/opt/storyscope/models
USER storyscope
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8765); c.request('GET', '/api/health'); sys.exit(c.getresponse().status != 200)"]
CMD ["storyscope", "serve", "--host", "0.0.0.0", "--port", "8765", "--no-browser"]
