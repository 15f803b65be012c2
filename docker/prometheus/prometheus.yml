global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

scrape_configs:
  # The rules and the dashboard find the walls by this job's name, and call each by its instance.
  - job_name: camwall
    # The walls' http.token, which compose.yaml puts there.
    authorization: {credentials_file: /run/secrets/camwall_token}
    static_configs:
      - {targets: ["control:9464"], labels: {instance: control}}
      - {targets: ["lobby:9464"], labels: {instance: lobby}}
