"""Runs a command in the project's environment, and sets that up first if need be. Needs nothing but Python.

python3 run.py rulec simulate classic
python3 run.py pytest
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
UV = "uv>=0.8"


def own_uv() -> "str | None":
    return shutil.which("uv", path=os.pathsep.join(str(TOOLS / folder) for folder in ("bin", "Scripts")))


def install_uv() -> str:
    """Into .tools, with the pip that Python has, or else with one that venv brings."""
    print("Setting up: installing uv into .tools", file=sys.stderr)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary", ":all:", UV]
    attempts = [
        [[sys.executable, *pip, "--upgrade", "--target", str(TOOLS)]],
        [
            [sys.executable, "-m", "venv", str(TOOLS)],
            [str(TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python"), *pip],
        ],
    ]
    said = ""
    for commands in attempts:
        for command in commands:
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                said += done.stdout + done.stderr
                break
        if uv := own_uv():
            return uv
    raise SystemExit(f"{said}\nuv could not be installed. Install pip (python3-pip on Debian) or uv, and try again.")


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    uv = own_uv() or shutil.which("uv") or install_uv()
    wanted = sys.argv[1:]
    command = [uv, *wanted[1:]] if wanted[0] == "uv" else [uv, "run", "--frozen", "--project", str(ROOT), *wanted]
    if os.name == "nt":
        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
