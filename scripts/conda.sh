# shellcheck shell=bash
# Programs from conda-forge. Source common.sh first.

# conda_env NAME SPEC...: installs SPECs once, in a cache folder called NAME, and prints that folder.
conda_env() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/boru/$1 manager
  shift
  # conda-meta gets its records last, so an install that was cut short is done again.
  if ! compgen -G "$folder/conda-meta/${1%%[=<>]*}-*.json" >/dev/null; then
    manager=$(type -P micromamba mamba conda | head -n 1 || true)
    [ -n "$manager" ] || die "Building the app needs $* from conda-forge: install micromamba (https://mamba.readthedocs.io), mamba or conda."
    say "Installing $* in $folder"
    rm -rf "$folder"
    quietly "$manager" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
  fi
  printf '%s\n' "$folder"
}
