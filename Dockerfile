FROM python:3.12-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system --uid 10001 kolmogorov \
    && install --directory --owner kolmogorov /data

USER kolmogorov
WORKDIR /data
ENV PYTHONUNBUFFERED=1
ENTRYPOINT ["kolmogorov"]
CMD ["run"]
