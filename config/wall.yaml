cameras:
  - url: rtsp://cam.example/live
    username: u
    password: hunter2-Zq7x9