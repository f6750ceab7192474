#!/bin/sh
exec nice qemu-x86_64 -cpu "$EMULATED_PROCESSOR,check=off" "$REAL_NODE" --import "$(dirname "$0")/no-trial.ts" "$@"
