{
  "cameras": [
    {
      "name": "Gate",
      "url": "rtsp://gate.example/1"
    },
    {"name":"Dock","url":"rtsp://dock.example/1","masks":[[0,0,1,1]]}
  ],
  "layout": "2x2"
}
