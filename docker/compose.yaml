# Simulated cameras, fanned out by MediaMTX to two headless walls, with Mosquitto, Prometheus and Grafana.
# The three secrets come from docker/.env. See docs/docker.md.
name: camwall

x-confined: &confined
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: {driver: json-file, options: {max-size: 10m}}

x-camwall: &camwall
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile

x-wall: &wall
  <<: *camwall
  environment:
    CAMWALL_TOKEN: ${CAMWALL_TOKEN:?put a secret of your choice in docker/.env}
    MQTT_PASSWORD: ${MQTT_PASSWORD:?put a secret of your choice in docker/.env}
    TZ: ${TZ:-UTC}
  depends_on: [mediamtx, mosquitto]

services:
  simulator:
    <<: *camwall
    command: [simulate, --listen, "0.0.0.0:8554"]
    # It has no /healthz.
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8554"]

  mediamtx:
    <<: *confined
    image: bluenviron/mediamtx:1.17.1
    user: "65534:65534"
    volumes:
      - ./mediamtx.yml:/mediamtx.yml:ro

  # A folder is mounted, as a mounted file would not follow an editor that saves by renaming.
  control:
    <<: *wall
    command: [run, /etc/camwall/control.yaml, --headless]
    volumes:
      - ./walls:/etc/camwall:ro
      - control-data:/data
    ports:
      - "127.0.0.1:9464:9464"

  lobby:
    <<: *wall
    command: [run, /etc/camwall/lobby.yaml, --headless, --size, 1280x720]
    volumes:
      - ./walls:/etc/camwall:ro
      - lobby-data:/data
    ports:
      - "127.0.0.1:9465:9464"

  mosquitto:
    <<: *confined
    image: eclipse-mosquitto:2.0.22
    user: "1883:1883"
    environment:
      MQTT_PASSWORD: ${MQTT_PASSWORD:?put a secret of your choice in docker/.env}
    # Mosquitto reads passwords only from a file of hashes.
    command:
      - sh
      - -ec
      - |
        umask 077
        : >/tmp/passwords
        mosquitto_passwd -b /tmp/passwords camwall "$$MQTT_PASSWORD"
        exec mosquitto -c /mosquitto/config/mosquitto.conf
    volumes:
      - ./mosquitto.conf:/mosquitto/config/mosquitto.conf:ro
    ports:
      - "127.0.0.1:1883:1883"

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    # Its configuration takes no variables, so it reads the walls' token from a file.
    secrets: [camwall_token]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus-data:/prometheus
    ports:
      - "127.0.0.1:9090:9090"

  grafana:
    <<: *confined
    image: grafana/grafana:12.1.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?put a secret of your choice in docker/.env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/camwall.json
      # A camera network seldom reaches the internet.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    volumes:
      - ./grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana-data:/var/lib/grafana
    ports:
      - "127.0.0.1:3000:3000"

secrets:
  camwall_token: {environment: CAMWALL_TOKEN}

volumes:
  control-data:
  lobby-data:
  prometheus-data:
  grafana-data:
