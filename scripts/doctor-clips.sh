#!/usr/bin/env bash
# Encodes the clips that `camwall doctor` carries. The bundled FFmpeg can encode neither H.265 nor H.264 as cameras do.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../client/src/main/resources/dev/camwall/client/cli/doctor"

encode() {
  ffmpeg -nostdin -v error -y -f lavfi -i "$1" -frames:v 50 -pix_fmt yuv420p -g 50 -bf 0 -sc_threshold 0 \
    -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 "${@:2}"
}

# The key frame is grey, so only a decoder that gets the later pictures right shows the colours. ColourCard.java has them.
quarters() {
  echo "'if(N, if(lt(Y, H/2), if(lt(X, W/2), $1, $2), if(lt(X, W/2), $3, $4)), 128)'"
}
card="color=s=640x360:r=25,format=gbrp,geq=r=$(quarters 220 40 40 230):g=$(quarters 40 200 60 230):b=$(quarters 40 60 220 230)"
card+=,scale=out_color_matrix=bt709,format=yuv420p
encode "$card" -c:v libx264 -profile:v high -crf 12 -f h264 card.h264
encode "$card" -c:v libx265 -crf 12 -x265-params scenecut=0:info=0:log-level=error -f hevc card.h265

# A mostly still scene with a sensor's noise, at a camera's usual bit rates.
for stream in 640:360:512k 1920:1080:4000k; do
  IFS=: read -r width height rate <<<"$stream"
  encode "mandelbrot=640x360:25,trim=end_frame=1,loop=-1:1,setpts=N/25/TB[still];testsrc2=160x90:25[mover];
    [still][mover]overlay=x=8*n:y=200,scale=$width:$height,format=yuv420p,noise=alls=6:allf=t" \
    -c:v libx264 -preset veryfast -profile:v high -b:v "$rate" -maxrate "$rate" -bufsize "$rate" -f h264 "${height}p.h264"
done
