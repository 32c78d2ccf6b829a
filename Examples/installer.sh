#!/bin/sh
# One pinned bar for a whole script, whose own output scrolls above it.
set -eu
sheen show --style zip --total 4
trap 'sheen hide --fail' EXIT

for step in Downloading Verifying Unpacking Configuring; do
  sheen update "# $step"
  sleep 0.4
  echo "$step: done"
  sheen update +1
done
sheen hide
