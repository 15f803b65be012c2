# Frozen. Never change this file.
version: 1
defaults:
  archive: {kind: mediamtx, url: 'http://nvr.example:9996'}
cameras:
  - name: Dock
    url: rtsp://dock.example/live
    archive:
      kind: frigate
      url: https://frigate.example:8971
      name: dock
      username: wall
      password: '#4'
      offset: -1.5s
      sessions: 8
      fingerprint: 00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff
      legacy_tls: true
  - name: Gate
    url: rtsp://gate.example/live
    archive: {kind: hikvision, url: 'http://nvr.example', channel: 3, rtsp_port: 10554, time_zone: Europe/Berlin}
  - name: Hall
    url: onvif://hall.example
    archive: {kind: onvif, token: Recording1, username: operator, password_file: password.txt}
  - {name: Yard, url: 'rtsp://yard.example/live', archive: false}
