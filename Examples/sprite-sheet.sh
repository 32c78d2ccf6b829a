#!/bin/sh
# A game's loading ring: 21 frames from 0% to 100%, and an atlas for Phaser or PixiJS in loader.json.
set -eu
sheen export ring --set color=gold --size 64x64 --frames 21 --format sheet --columns 7 -o loader.png
