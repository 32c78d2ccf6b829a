#!/bin/sh
# A looping GIF for a README, in one version for light pages and one for dark.
set -eu
sheen export rainbow --loop --size 640x16 --fps 50 --background white -o rainbow-light.gif
sheen export rainbow --loop --size 640x16 --fps 50 --background '#0d1117' -o rainbow-dark.gif
