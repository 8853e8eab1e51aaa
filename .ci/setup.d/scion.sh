# shellcheck shell=bash
# SCION, the SCXML interpreter that runs the exported charts.

scion=4.3.27
SCION_HOME="${XDG_CACHE_HOME:-$HOME/.cache}/detent/scion-$scion"
command -v npm >/dev/null || apt_install npm
if [ ! -e "$SCION_HOME/.complete" ]; then
  mkdir -p "$SCION_HOME"
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$SCION_HOME" "@scion-scxml/scxml@$scion"
  touch "$SCION_HOME/.complete"
fi
export SCION_HOME
