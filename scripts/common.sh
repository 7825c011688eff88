# Set-up that the other scripts share. They source it from the project's root.

# shellcheck disable=SC2034 # for the scripts that source this
BUILD_PACKAGES="gcc g++ libc6-dev cmake ninja-build pkgconf libglib2.0-dev libgmp-dev libmpfr-dev
    libjansson-dev libxxhash-dev libz3-dev libcadical-dev libcmocka-dev llvm-22 llvm-22-dev
    spirv-tools spirv-headers"

step() {
    printf '\n== %s\n' "$*"
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages LIST: installs those of Debian's packages that are missing.
install_packages() {
    missing=
    for package in $1; do
        status=$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) || true
        [ "$status" = installed ] || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    step "Installing$missing"
    # One unreachable source of packages need not stop the others.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # one word for each package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends $missing
}

# configure FOLDER OPTION...: a folder that exists keeps its generator.
configure() {
    folder=$1
    shift
    CMAKE_GENERATOR=Ninja cmake -S . -B "$folder" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release "$@"
}

# build FOLDER OPTION...
build() {
    folder=$1
    shift
    cmake --build "$folder" --parallel "$(nproc)" "$@"
}
