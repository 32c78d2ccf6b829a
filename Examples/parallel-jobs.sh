#!/bin/sh
# A bar for each of several jobs. Short lines that are written to one pipe never mix.
job() {
  for step in $(seq "$2"); do
    sleep 0.1
    echo "@$1 $step/$2"
  done
  echo "@$1 done"
}

{
  job thumbnails 8 &
  job index 14 &
  job upload 20 &
  wait
} | sheen gauge
