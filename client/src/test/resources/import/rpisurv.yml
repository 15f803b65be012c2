essentials:
    camera_streams:
        # The shop
        - rtsp_url: "rtsp://view:s3cret@192.0.2.45:554/play1.sdp"
          rtsp_over_tcp: true
        - rtsp_url: "rtsp://view:s3cret@192.0.2.46:88/videoMain"
          network_caching_ms: 300
        - rtsp_url: "rtsp://view:s3cret@192.0.2.47/live"
    nr_of_columns: "2"
    keep_first_screen_layout: False
advanced:
fallbacks:
    resolution:
        width: "1920"
        height: "1080"
