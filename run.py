"""Runs a command in the project's environment, and sets that up first if need be. Needs nothing but Python.

python3 run.py rulec simulate classic
python3 run.py pytest
"""

import compileall
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
UV = "uv>=0.8"
PARTS = {  # and the commands or options of rulec that use each
    "z3-solver": ["check", "serve", "lsp"],
    "typst": ["book", "serve"],
    "scipy": ["compare", "worth", "serve"],
    "cluster": ["--scheduler"],
    "dev": [],
    "deno": [],
}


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
            [str(TOOLS / PROGRAMS / "python"), *pip],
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


def find_uv() -> str:
    return own_uv() or shutil.which("uv") or install_uv()


def needs_of(command: "list[str]") -> "set[str]":
    """The optional parts that a command uses. Some have no wheel for some computers, and most are large."""
    program, *words = command
    if program == "rulec":
        asked = {word.partition("=")[0] for word in [*words[:1], *(word for word in words if word.startswith("--"))]}
        return {part for part, users in PARTS.items() if asked & set(users)}
    return {"deno"} if program == "deno" else set(PARTS) - {"deno"}


def set_up(needs: "set[str]") -> None:
    """Once for each version of the lock file, each place that the clone is moved to, and each new need."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "uv.lock").read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    stamp = VENV / "set-up"
    version, *installed = stamp.read_text().split() or [""] if stamp.is_file() else [""]
    if version != wanted.hexdigest() or not needs <= set(installed):
        print("Setting up: installing what this needs into .venv", file=sys.stderr)
        needs = needs | set(installed)
        options = ["--no-dev"] * ("dev" not in needs) + ["--extra=cluster"] * ("cluster" in needs)
        options += ["--group=javascript"] * ("deno" in needs)
        options += [f"--no-install-package={name}" for name in ("z3-solver", "typst", "scipy") if name not in needs]
        command = [find_uv(), "sync", "--quiet", "--frozen", "--project", str(ROOT), *options]
        if subprocess.call(command, env=dict(os.environ, UV_PROJECT_ENVIRONMENT=str(VENV)), stdin=subprocess.DEVNULL):
            raise SystemExit("The project could not be installed.")
        stamp.write_text(" ".join([wanted.hexdigest(), *sorted(needs)]))
    compileall.compile_dir(ROOT / "rulec", quiet=2)  # a quick start, even where Python is told to keep no bytecode


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    if sys.argv[1] != "uv":
        set_up(needs_of(sys.argv[1:]))
    os.environ["PATH"] = os.pathsep.join([str(VENV / PROGRAMS), os.environ.get("PATH", "")])
    program = find_uv() if sys.argv[1] == "uv" else shutil.which(sys.argv[1])
    if program is None:
        raise SystemExit(
            f"There is no program called {sys.argv[1]}. Did you mean: run.py rulec {' '.join(sys.argv[1:])}"
        )
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command, which gets it too
        raise SystemExit(subprocess.call([program, *sys.argv[2:]]))
    os.execv(program, [program, *sys.argv[2:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
