mqtt:
  host: broker.example
  user: frigate
  password: "{FRIGATE_MQTT_PASSWORD}"
environment_vars:
  FRIGATE_DOOR_PASSWORD: r1ng/ring
ffmpeg:
  hwaccel_args: preset-vaapi
go2rtc:
  rtsp:
    username: wall
    password: relay-s3cret
  streams:
    front_door:
      - rtsp://admin:{FRIGATE_DOOR_PASSWORD}@192.0.2.10/Preview_01_main#backchannel=0
      - "ffmpeg:front_door#audio=opus"
    front_door_sub: rtsp://admin:{FRIGATE_DOOR_PASSWORD}@192.0.2.10/Preview_01_sub
    drive: rtsp://viewer:s3cret%40%2541@192.0.2.11/Streaming/Channels/101
    nest: nest:?client_id=1&client_secret=s3cret
    spare: rtsp://192.0.2.19/live
cameras:
  drive:
    ffmpeg:
      inputs:
        - path: rtsp://viewer:s3cret@%41@192.0.2.11/Streaming/Channels/102
          roles: [detect]
    onvif:
      host: 192.0.2.11
      port: 80
      user: operator
      password: ptz-s3cret
    ui:
      order: 2
  front_door:
    friendly_name: Front door
    ffmpeg:
      inputs:
        - path: rtsp://127.0.0.1:8554/front_door_sub?video
          input_args: preset-rtsp-restream
          roles:
            - detect
        - path: rtsp://127.0.0.1:8554/front_door
          input_args: preset-rtsp-restream
          roles:
            - record
            - audio
    live:
      streams:
        Main Stream: front_door
        Sub Stream: front_door_sub
    motion:
      mask: 0,0,0.3,0,0.3,0.1,0,0.1
  back-yard:
    ffmpeg:
      input_args: preset-rtsp-udp
      inputs:
        - path: rtsp://admin:s3cret#/?@192.0.2.12:554/cam/realmonitor?channel=1&subtype=0
          roles: [record, detect]
    onvif: {host: 192.0.2.12, user: admin, password: "s3cret#/?"}
    ui: {order: 3, dashboard: false}
  garage:
    enabled: False
    ffmpeg:
      inputs:
        - path: rtsp://admin:s3cret@192.0.2.13/stream1
          roles: [detect]
  nursery:
    ffmpeg:
      inputs:
        - path: rtsp://localhost:8554/nest
          roles: [detect]
camera_groups:
  Outside:
    cameras: [drive, back-yard, garage]
    icon: LuTrees
    order: 2
  Entrance:
    cameras: front_door
    icon: LuDoorOpen
    order: 1
record:
  enabled: true
version: 0.16-0
