FROM python:3.11-slim AS build
RUN pip install --no-cache-dir "uv>=0.8,<1"
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY rules rules
COPY bot bot
COPY cogs cogs
RUN uv venv /opt/tenancier \
 && uv pip install --python /opt/tenancier --no-cache --compile-bytecode --constraint requirements.lock ".[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home tenancier && install --directory --owner tenancier /data
COPY --from=build /opt/tenancier /opt/tenancier
ENV PATH=/opt/tenancier/bin:$PATH \
    DATABASE_URL=sqlite:////data/tenancier.db \
    HEALTH_FILE=/tmp/alive
USER tenancier
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["tenancier", "health"]
ENTRYPOINT ["tenancier"]
CMD ["run"]
