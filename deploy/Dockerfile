# From the checkout's root: docker build -f deploy/Dockerfile -t hangman .
FROM python:3.12-slim

COPY pyproject.toml README.md words.md .env.example /src/
COPY bot /src/bot
RUN pip install --no-cache-dir "/src[postgres]" \
    && rm -r /src \
    && useradd --uid 10001 --no-create-home hangman \
    && install -d -o hangman -m 700 /data \
    && ln -s /data /var/lib/hangman

USER hangman
WORKDIR /data
VOLUME /data
# With the link above, this makes the volume the data folder, which holds the owner's word list.
ENV XDG_DATA_HOME=/var/lib
ENV DATABASE_URL=sqlite:////data/hangman.db PORT=8080
# A port that is published from a container does not reach its loopback.
ENV HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
CMD ["hangman", "run"]
