logLevel: info
rtsp: yes
rtspAddress: :8554
authInternalUsers:
  - user: any
    ips: ['127.0.0.1', '::1']
    permissions:
      - action: api
  - user: viewer
    pass: relay-s3cret
    permissions:
      - action: read
        path:
pathDefaults:
  source: publisher
  rtspTransport: udp
paths:
  gate/main:
    source: rtsp://admin:s3cret%2F@192.0.2.30:554/media/video1
    rtspTransport: tcp
  gate/sub:
    source: rtsp://admin:s3cret%2F@192.0.2.30:554/media/video2
    sourceOnDemand: yes
  dock:
    source: rtsp://192.0.2.31/live?$MTX_QUERY
  vault:
    source: rtsps://192.0.2.32/live
    sourceFingerprint: 5e0b6c913ad24788f01cb5297de4630a9f52c814ab763de108954fba27dc60f3
  lift:
    source: rtsp+http://192.0.2.33:8080/axis-media/media.amp
  drone:
    source: rtmp://ingest.example/live#s3cret
  remote:
    source: whep://s3cret@far.example/cam/whep
  bodycam:
  usb:
    runOnInit: ffmpeg -f v4l2 -i /dev/video0 -f rtsp rtsp://localhost:$RTSP_PORT/$MTX_PATH
  "~^nvr/(.+)$":
    source: rtsp://nvr.example/$G1
  all_others:
