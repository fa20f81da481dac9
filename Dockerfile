FROM python:3.12-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/cardnight \
    && /opt/cardnight/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]" \
    && /opt/cardnight/bin/pip uninstall -y pip

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home cardnight && install -d -o cardnight /data
COPY --from=build /opt/cardnight /opt/cardnight
ENV PATH=/opt/cardnight/bin:$PATH CARDNIGHT_HTTP_PORT=9090
USER cardnight
# The database, and config.toml if there is one, are found in the working directory.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['CARDNIGHT_HTTP_PORT']}/health\")"]
ENTRYPOINT ["cardnight"]
CMD ["run"]
