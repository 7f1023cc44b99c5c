#!/bin/sh
# Cleans up after a test server, also when the JVM that started it is killed.
# Usage: watchdog.sh FOLDER SIGNAL
# The JVM writes the server's process id on each start and an empty line on each stop.
# The end of that input means that the JVM is done with the server, or dead.
trap '' HUP INT TERM
server=
while read -r line; do server=$line; done

if [ -n "$server" ] && kill -s "$2" "$server"; then
  # A server that is still going down may write into the folder.
  for _ in 1 2 3 4 5; do
    kill -0 "$server" || break
    sleep 1
  done
fi
rm -rf "$1"
