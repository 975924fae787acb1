#!/usr/bin/env bash
# Runs `stayput review` on the plans that $PLANS lists, one a line.
set -euo pipefail

arguments=(review "--name=$NAME" --)
while read -r plan; do
  [[ -z $plan ]] || arguments+=("$plan")
done <<< "${PLANS//$'\r'/}"
exec stayput "${arguments[@]}"
