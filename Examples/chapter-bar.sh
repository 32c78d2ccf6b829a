#!/bin/sh
# Usage: chapter-bar.sh VIDEO CHAPTERS.csv OUTPUT. Lays a bar that follows the chapters along a video's bottom edge.
set -eu
probe() { ffprobe -v error -select_streams v:0 -show_entries "$1" -of csv=p=0 "$video"; }
video=$1
size=$(probe stream=width)x12
rate=$(probe stream=r_frame_rate)
sheen export retro --timeline "$2" --size "$size" --fps "$rate" --duration "$(probe format=duration)" --format rgba -o - |
  ffmpeg -v error -i "$video" -f rawvideo -pix_fmt rgba -s "$size" -r "$rate" -i - \
    -filter_complex 'overlay=0:H-h' -c:a copy "$3"
