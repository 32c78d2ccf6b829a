#!/bin/sh
# Usage: tar-with-total.sh FOLDER ARCHIVE.tar.gz
# du leaves out tar's headers and padding. tar itself knows the true total, and reads no file for /dev/null.
set -eu
total=$(LC_ALL=C tar --totals -cf /dev/null -- "$1" 2>&1 | sed -n 's/^Total bytes written: \([0-9]*\).*/\1/p')
tar -cf - -- "$1" | sheen pipe --label "$1" --total "$total" | gzip > "$2"
