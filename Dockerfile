FROM python:3.12-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && useradd --uid 10001 --no-create-home kolmogorov \
    && install --directory --owner kolmogorov /data

USER kolmogorov
# The database and its backups go here by default.
WORKDIR /data
ENV PYTHONUNBUFFERED=1 MONITOR_PORT=9090
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"MONITOR_PORT\"]}/health')"]
ENTRYPOINT ["kolmogorov"]
CMD ["run"]
