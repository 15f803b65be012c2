apiVersion: 1
providers:
  - name: camwall
    type: file
    options:
      path: /etc/grafana/dashboards
