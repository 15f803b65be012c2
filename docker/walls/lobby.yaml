# The lobby tours four of the cameras, two at a time. The other two are then idle, which raises no alert.
version: 1
http:
  listen: 0.0.0.0:9464
  token: ${CAMWALL_TOKEN}
mqtt:
  url: mqtt://mosquitto
  username: camwall
  password: ${MQTT_PASSWORD}
  wall: lobby
  groups: [site]
evidence: {folder: /data/evidence}
cameras:
  - name: Camera {n}
    url: rtsp://mediamtx:8554/cam/{n}
    channels: 1-4
layouts:
  - {name: Front, grid: 2x1, tiles: [Camera 1, Camera 2]}
  - {name: Back, grid: 2x1, tiles: [Camera 3, Camera 4]}
tour: {every: 20s}
