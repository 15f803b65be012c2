# The control room sees every camera.
version: 1
http:
  listen: 0.0.0.0:9464
  token: ${CAMWALL_TOKEN}
mqtt:
  url: mqtt://mosquitto
  username: camwall
  password: ${MQTT_PASSWORD}
  wall: control
  groups: [site]
evidence: {folder: /data/evidence}
cameras:
  - name: Camera {n}
    url: rtsp://mediamtx:8554/cam/{n}
    channels: 1-9
