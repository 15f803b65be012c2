global:
  scrape_interval: 5s

scrape_configs:
  - job_name: camwall
    static_configs:
      - targets: ["wall:9464"]
