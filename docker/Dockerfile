# From the repository's root: docker build -f docker/Dockerfile -t camwall .
# BASE is a Debian or Ubuntu image whose default Java is 17 or later.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
ARG DEBIAN_FRONTEND=noninteractive
COPY scripts/packages.txt /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends $(awk '$1 == "build" { print $2 }' /tmp/packages.txt)
WORKDIR /src
COPY . .
RUN mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package

FROM ${BASE}
ARG DEBIAN_FRONTEND=noninteractive
COPY scripts/packages.txt /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends default-jre-headless \
      $(awk -v here="wall:$(uname -m)" '$1 == "wall" || $1 == here { print $2 }' /tmp/packages.txt) \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* /tmp/packages.txt \
 && groupadd --gid 10001 camwall \
 && useradd --uid 10001 --gid camwall --no-log-init --home-dir /tmp --shell /usr/sbin/nologin camwall
COPY --from=build /src/client/target/camwall /opt/camwall

# JavaCPP and LWJGL unpack native libraries, and Mesa caches shaders. In /tmp that works for any --user.
ENV PATH=/opt/camwall/bin:$PATH HOME=/tmp JAVA_OPTS=-Duser.home=/tmp LANG=C.UTF-8
WORKDIR /tmp
USER 10001:10001
EXPOSE 9464
ENTRYPOINT ["camwall"]
CMD ["demo", "--headless", "--listen", "0.0.0.0:9464"]
