"""See to the libraries, fonts and programs that the tests need and uv cannot supply.

As root, on a system with apt, it installs them. Anyone else there is told the command.
"""

import os
import platform
import shutil
import subprocess

FOR_PDFS = [
    "libpango-1.0-0",
    "libpangoft2-1.0-0",
    "libharfbuzz-subset0",
    "fonts-noto-core",
    "fonts-wqy-microhei",
]
# Playwright's driver links libatomic. Our own emoji must be chosen over the system's.
FOR_TESTS = [
    "fonts-noto-color-emoji",
    "curl",
    "firefox-esr",
    "libatomic1",
    "librsvg2-bin",
    "nginx-light",
    "poppler-utils",
]


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def main() -> None:
    wanted = FOR_PDFS + FOR_TESTS
    # Debian has a lighter Chromium, which is all that the tests need.
    is_debian = platform.freedesktop_os_release()["ID"] == "debian"
    wanted += ["chromium-headless-shell"] if is_debian else []
    if not (missing := [package for package in wanted if not is_installed(package)]):
        return
    if os.geteuid() != 0:
        print("Some tests need: sudo apt-get install", *missing)
        return
    print("Installing with apt:", *missing, flush=True)
    # One unreachable source fails the update, while the others may well have the packages.
    subprocess.run(["apt-get", "update", "-qq"])
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *missing]
    subprocess.run(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=True)


if __name__ == "__main__" and shutil.which("apt-get"):
    main()
