FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/chalkbot \
    && /opt/chalkbot/bin/pip install --no-cache-dir -c /source/requirements.lock "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/chalkbot /opt/chalkbot
RUN useradd --system --uid 10001 --no-create-home chalkbot && install -d -o chalkbot /data
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/chalkbot/bin:$PATH DATABASE_URL=sqlite:////data/chalkbot.db HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["chalkbot"]
CMD ["serve"]
