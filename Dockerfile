FROM python:3.14-slim

WORKDIR /src
COPY requirements.txt ./
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

RUN useradd --uid 10008 --home-dir /data --no-create-home eights \
    && install --directory --owner eights --mode 700 /data
USER 10008
ENV XDG_DATA_HOME=/data
VOLUME /data
WORKDIR /data

ENTRYPOINT ["eights"]
CMD ["run"]
