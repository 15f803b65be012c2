# From the repository's root: docker build -f docker/Dockerfile -t camwall .
# BASE is a Debian or Ubuntu image.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
# The tools have a layer of their own, which outlasts a change to the sources.
# The JDK does not install without the folder for its man pages, which a slim image may lack.
COPY scripts scripts
RUN mkdir -p /usr/share/man/man1 \
 && bash -c 'root=/src && . scripts/packages.sh && require_packages build wall'
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./package native && mkdir /package && mv client/target/camwall_*.deb /package

FROM ${BASE}
# A slim image would leave out the licences, which lie with the manual. The health check uses curl.
RUN --mount=type=bind,from=build,source=/package,target=/package \
    apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      --option 'DPkg::Options::=--path-include=/usr/share/doc/camwall/*' /package/camwall_*.deb curl fonts-wqy-microhei \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* \
 && groupadd --gid 10001 camwall \
 && useradd --uid 10001 --gid camwall --no-log-init --home-dir /data --shell /usr/sbin/nologin camwall \
 && install --directory --mode 1777 /data
# Tells EGL of NVIDIA's driver, as not every way of passing in a GPU does. Without the driver it is passed over.
RUN echo '{"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_nvidia.so.0"}}' \
      >/usr/share/glvnd/egl_vendor.d/10_nvidia.json
COPY docker/healthcheck /usr/local/bin/

# History and evidence go to /data, which any --user may write to.
ENV HOME=/data XDG_STATE_HOME=/data XDG_CACHE_HOME=/tmp LANG=C.UTF-8
# What the NVIDIA Container Toolkit mounts of the host's driver, if the container is given a GPU.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,video,graphics,display
WORKDIR /data
USER 10001:10001
EXPOSE 9464
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["healthcheck", "9464"]
ENTRYPOINT ["camwall"]
CMD ["demo", "--headless", "--listen", "0.0.0.0:9464"]
