#!/usr/bin/env bash
# Usage: container_files.sh CHECKOUT
#
# Checks what can be checked of the container's files without Docker.
set -euo pipefail
trap 'echo "failed at line $LINENO"' ERR
cd "$1"

# The docs, the Dockerfile and the fleet give the image one name.
image=$(sed -n 's/^ *image: //p' packaging/agones/fleet.yaml)
grep -qF -e "-t $image ." packaging/Dockerfile
grep -qF -e "-t $image ." docs/deploying.md

# Only BuildKit knows these flags and here-documents, or reads a Dockerfile's own list of what to ignore.
[[ -z $(grep -E '^RUN --|--chmod|--link|<<' packaging/Dockerfile || true) ]]
grep -qx build .dockerignore
