version: 1
http:
  listen: 0.0.0.0:9464
  token: ${CAMWALL_TOKEN}
cameras:
  - name: Camera {n}
    url: rtsp://simulator:8554/cam/{n}
    channels: 1-9
