#!/bin/sh
# Runs a test. Services that Wine starts for it would hold a pipe open, and CTest would wait.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
wine "$@" >"$output" 2>&1
