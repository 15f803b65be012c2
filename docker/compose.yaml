# Nine simulated cameras, a headless wall and a Prometheus. See docs/docker.md.
name: camwall

x-camwall: &camwall
  build:
    context: ..
    dockerfile: docker/Dockerfile
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  simulator:
    <<: *camwall
    command: [simulate, --listen, "0.0.0.0:8554"]

  wall:
    <<: *camwall
    command: [run, /etc/camwall/wall.yaml, --headless]
    environment:
      CAMWALL_TOKEN: ${CAMWALL_TOKEN:?set it to a secret of your choice, which guards the snapshot and the API}
    volumes:
      - ./wall.yaml:/etc/camwall/wall.yaml:ro
    ports:
      - "127.0.0.1:9464:9464"
    depends_on: [simulator]

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - prometheus-data:/prometheus
    ports:
      - "127.0.0.1:9090:9090"
    restart: unless-stopped

volumes:
  prometheus-data:
