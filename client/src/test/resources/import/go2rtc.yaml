api:
  listen: ":1984"
rtsp:
  listen: ":18554"
streams:
  porch:
    - ffmpeg:porch#audio=aac
    - rtsp://admin:s3cret%23+@192.0.2.20/stream1#backchannel=0#timeout=30
  porch_sub: rtsp://admin:s3cret%23+@192.0.2.20/stream2
  porch_h264: ffmpeg:porch#video=h264#hardware
  Hall way: ffmpeg:rtsp://${HALL_USER:guest}:${HALL_PASSWORD:s3cret%21}@hall.example/live#video=h264#rotate=-90#input=rtsp/udp
  unifi: rtspx://192.0.2.1:7441/aBcD1234
  shed:
    url: http://192.0.2.22/video.mjpg#header=Authorization:Bearer s3cret
  dome: onvif://admin:s3cret@192.0.2.23:2020?subtype=1
  turret: onvif://admin:s3cret@192.0.2.24?subtype=MediaProfile00002
  tapo: tapo://s3cret@192.0.2.25
  picam: exec:rpicam-vid -t 0 --inline -o -
  phone:
webrtc:
  candidates: [stun:8555]
