# Takes each camera's stream once, while any wall wants it, and gives it to them all.

# Anyone on the Compose network may watch, and nobody may publish.
authInternalUsers:
  - user: any
    permissions: [{action: read}]

rtspTransports: [tcp]
rtmp: false
hls: false
webrtc: false
srt: false

paths:
  "~^cam/([0-9]+)$":
    source: rtsp://simulator:8554/cam/$G1
    sourceOnDemand: true
    rtspTransport: tcp
