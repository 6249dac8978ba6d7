# shellcheck shell=sh
# Sourced from the top of the checkout. `set_up run` or `set_up test` installs what is missing for
# that job and puts .venv on the PATH.

APT_RUN="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
APT_RUN="$APT_RUN fonts-sil-andika fonts-noto-core fonts-wqy-microhei fonts-noto-color-emoji"
# Playwright's driver links libatomic.
APT_TEST="curl libatomic1 librsvg2-bin nginx-light poppler-utils firefox-esr chromium"
# Debian has a lighter Chromium, which is all that the tests need.
if grep -qsx ID=debian /etc/os-release; then APT_TEST="$APT_TEST-headless-shell"; fi
# macOS brings its own fonts for other scripts and for emoji.
BREW_RUN="pango font-andika"
BREW_TEST="chromium firefox librsvg nginx poppler"

say() { printf '%s\n' "$@" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

find_python() {
    for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
        [ "$python" != "${PYTHON:-}" ] || fail "PYTHON=$PYTHON is not Python 3.11 or newer."
    done
    fail "Maze Sheets needs Python 3.11 or newer. Install it, or set PYTHON to its path."
}

can_make_venv() { "$python" -c 'import ensurepip' 2>/dev/null; }

is_root() { [ "$(id -u)" = 0 ]; }
as_root() { if is_root; then "$@"; else sudo "$@"; fi; }

apt_allowed() { is_root || have sudo; }
apt_has() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }
apt_install() {
    # One unreachable source fails the update, while the others may well have the packages.
    as_root sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive exec "$@"' sh \
        apt-get install -qq -y --no-install-recommends "$@"
}

brew_allowed() { ! is_root; }
brew_has() { [ -d "$brew_home/opt/$1" ] || [ -d "$brew_home/Caskroom/$1" ]; }
brew_install() { brew install "$@"; }

# install_missing MANAGER COMMAND PACKAGES, where COMMAND is what a person would type instead.
# shellcheck disable=SC2086
install_missing() {
    missing=
    for package in $3; do "$1_has" "$package" || missing="$missing $package"; done
    [ -n "$missing" ] || return 0
    if [ "${SYSTEM_PACKAGES:-}" != skip ] && "$1_allowed"; then
        say "Installing system packages with $1:$missing"
        "$1_install" $missing && return
    fi
    say "Some system packages were not installed. To add them, run:" "" "    $2$missing" "" \
        "Pango is for PDFs, and the fonts for their text. The page, Print and SVG need neither."
}

install_system_packages() {
    if have apt-get && have dpkg-query; then
        packages=$APT_RUN
        [ "$1" = run ] || packages="$packages $APT_TEST"
        # Debian splits the part of Python that makes environments into a package of its own.
        version=$("$python" -c 'import sys; print(*sys.version_info[:2], sep=".")')
        can_make_venv || packages="$packages python$version-venv"
        install_missing apt "sudo apt-get update && sudo apt-get install" "$packages"
    elif have brew; then
        brew_home=$(brew --prefix)
        # On Apple silicon, Homebrew's libraries are outside the loader's path.
        export DYLD_FALLBACK_LIBRARY_PATH="$brew_home/lib:${DYLD_FALLBACK_LIBRARY_PATH:-/usr/lib}"
        packages=$BREW_RUN
        [ "$1" = run ] || packages="$packages $BREW_TEST"
        install_missing brew "brew install" "$packages"
    else
        say "Neither apt nor Homebrew is here. PDFs need Pango and fonts: see docs/install.md."
    fi
}

# An environment holds its own path, so one that was moved or copied is of no use.
venv_works() {
    grep -qsF "$venv/bin/python" "$venv/bin/pip" && "$venv/bin/python" -c 'import pip' 2>/dev/null
}

install_python_packages() {
    if ! venv_works; then
        can_make_venv || fail "Nothing can run until $python has its venv and ensurepip modules."
        say "Making .venv"
        "$python" -m venv --clear "$venv"
    fi
    inputs=$(cat pyproject.toml constraints.txt | cksum)
    case $(cat "$venv/installed" 2>/dev/null) in "$inputs $1" | "$inputs test") return ;; esac

    say "Installing Python packages into .venv"
    project=.
    [ "$1" = run ] || project='.[test]'
    rm -f "$venv/installed"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable "$project"
    echo "$inputs $1" >"$venv/installed"
}

set_up() {
    venv=$(pwd -P)/.venv
    find_python
    install_system_packages "$1"
    install_python_packages "$1"
    PATH=$venv/bin:$PATH
}
