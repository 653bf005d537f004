"""Check that the package installs with no compiler on every platform that the README names."""

import subprocess
import sys

from environment import ROOT

# The oldest and the newest Python for each.
PLATFORMS = {
    "x86_64-manylinux_2_28": ("3.11", "3.14"),
    "aarch64-manylinux_2_28": ("3.11", "3.14"),
    "x86_64-pc-windows-msvc": ("3.11", "3.14"),
    "aarch64-apple-darwin": ("3.11", "3.14"),
    "x86_64-apple-darwin": ("3.11", "3.14"),
}


def main() -> None:
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary", ":all:"]
    resolve += ["--no-binary", "http-ece"]  # it has no wheel, but is plain Python
    for platform, versions in PLATFORMS.items():
        for version in versions:
            target = ["--python-platform", platform, "--python-version", version]
            command = [*resolve, *target, str(ROOT / "pyproject.toml")]
            found = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
            if found.returncode:
                sys.exit(f"Python {version} on {platform} cannot install from wheels alone.")


if __name__ == "__main__":
    main()
