essentials:
  disable_autorotation: False
  screens:
    - streams:
        - url: "rtsp://admin:s3cret%21@192.0.2.40:554/videoMain"
          freeform_advanced_mpv_options: "--rtsp-transport=udp --profile=low-latency"
        - url: "rtsp://nvr.example/cam/realmonitor?channel=1&subtype=1"
          probe_timeout: 5
        - url: "rtsp://nvr.example/cam/realmonitor?channel=2&subtype=1"
        - url: "https://weather.example/radar.png"
          imageurl: true
      nr_of_columns: 3
      duration: 20
    - streams:
        - url: "https://weather.example/radar.png"
          imageurl: true
          showontop: True
          force_coordinates: [40, 40, 440, 340]
        - url: "rtsp://admin:s3cret%21@192.0.2.40:554/videoMain"
          force_coordinates: [0, 0, 1278, 1080]
        - url: "rtsp://nvr.example/cam/realmonitor?channel=2&subtype=1"
          force_coordinates: [1282, 540, 1920, 1080]
      duration: 20
    - streams:
        - url: "rtsp://nvr.example/cam/realmonitor?channel=1&subtype=1"
