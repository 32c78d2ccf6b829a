#!/bin/bash
# Usage: ffmpeg-encode.sh INPUT OUTPUT. ffmpeg sends no total, so ffprobe supplies the duration.
set -euo pipefail
duration=$(ffprobe -v error -show_entries format=duration -of csv=p=0 "$1")
ffmpeg -v error -nostdin -i "$1" -progress pipe:1 "$2" | sheen gauge --input ffmpeg --total "$duration" --label Encoding
