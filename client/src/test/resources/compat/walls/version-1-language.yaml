version: 1
language: de
cameras:
  - {name: Tor, url: "rtsp://cam1.example/live"}
