#!/bin/sh
# Stands in for a tool called kiln, and for the programs that install it.
PATH=/usr/bin:/bin
case "$0" in
  */path/kiln) echo "kiln 1.9" ;;
  */kiln) echo "kiln 1.10" ;;
  *)
    for home; do :; done
    mkdir -p "$home/bin"
    basename "$0" >> "$home/installers"
    case "$*" in *unpublished*) exit 1 ;; esac
    cp "$0" "$home/bin/kiln"
    ;;
esac
