"""Building C into a loaded library, once for each source, compiler and processor."""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path

import oslex

from rulec.files import cache_folder

# A game's loops are too short for vectors to pay.
FLAGS = ("-fno-tree-vectorize", "-shared", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-w")
MAX_CACHED_BUILDS = 300
INSTALL_HINT = "Install gcc or clang, or the `zig` extra (`pip install ziglang`)"


class Effort(Enum):
    """How hard the compiler tries: its flags for gcc, and for any other."""

    # Ready in 0.4 of the time of MOST, and plays at about 0.7 of its speed.
    LEAST = "-Og -finline-functions-called-once -ftrack-macro-expansion=0 -DHURRIED", "-O1"
    SOME = "-O1", "-O1"
    USUAL = "-O2", "-O2"
    MOST = "-O3 -fno-thread-jumps", "-O3"  # threading turns a choice between two numbers back into a branch


class NativeUnavailable(Exception):
    """There is no C compiler, or it does not work."""


def compilers() -> list[list[str]]:
    """List the compiler commands to try: `CC` if it is set, or else the system's compiler and then zig."""
    if written := os.environ.get("CC", "").strip():
        chosen = [written] if shutil.which(written) else _words_of("CC")  # a path with spaces needs no quotes
        return [chosen] if shutil.which(chosen[0]) else []
    system = [[path] for name in ("cc", "gcc", "clang") if (path := shutil.which(name))]
    return system[:1] + ([[sys.executable, "-m", "ziglang", "cc"]] if importlib.util.find_spec("ziglang") else [])


def _words_of(variable: str) -> list[str]:
    try:
        return oslex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise NativeUnavailable(f"{variable} cannot be read ({error})") from None


def try_compiler() -> None:
    """Test the compiler on the unusual features that an engine needs. Raises NativeUnavailable."""
    load_library(
        "#include <setjmp.h>\n_Thread_local jmp_buf place;\n"
        "int tried(unsigned __int128 a, long *b) { return __builtin_mul_overflow((long)(a >> 64), *b, b); }\n"
    )


def load_library(source: str, effort: Effort = Effort.USUAL) -> ctypes.CDLL:
    failure = NativeUnavailable(f"no C compiler was found. {INSTALL_HINT}")
    for compiler in compilers():
        try:
            return _load_with(compiler, source, effort)
        except (OSError, subprocess.CalledProcessError) as error:
            said = [line for line in getattr(error, "stderr", "").splitlines() if "error" in line] or [str(error)]
            failure = NativeUnavailable(f"{compiler[0]} could not build it ({said[0][:200]}). {INSTALL_HINT}")
    raise failure


def _load_with(compiler: list[str], source: str, effort: Effort) -> ctypes.CDLL:
    """Load a cached build, or compile one. Its name holds its own checksum, so a damaged one is never loaded."""
    tuning = ["-march=native"] if platform.machine().lower() in ("x86_64", "amd64") else []
    # MinGW's own libraries are on the PATH, where Python does not look for them.
    linking = ["-static"] if os.name == "nt" and "ziglang" not in compiler else []
    program = Path(shutil.which(compiler[0]) or compiler[0]).resolve()
    is_gcc = "gcc" in program.name and sys.platform != "darwin"  # where it is a name for clang
    flags = effort.value[not is_gcc].split()
    command = [*compiler, *FLAGS, *flags, *tuning, *linking, *_words_of("RULEC_CFLAGS")]
    key = _checksum(repr((source, command, str(program), program.stat().st_mtime_ns, _processor())).encode())
    folder = cache_folder()
    for built in folder.glob(f"{key}-*.so") if folder else ():
        with suppress(OSError):
            if built.stem.endswith(_checksum(built.read_bytes())):
                return ctypes.CDLL(str(built))
            built.unlink()
    with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
        text = Path(scratch, "engine.c")
        built = Path(scratch, "engine.so")
        text.write_text(source, encoding="ascii")
        command += ["-o", str(built), str(text)]
        subprocess.run(command, stdin=subprocess.DEVNULL, check=True, capture_output=True, text=True, errors="replace")
        if folder:  # a rename is atomic, so two builds at once both leave a whole file
            _prune(folder)
            kept = folder / f"{key}-{_checksum(built.read_bytes())}.so"
            with suppress(PermissionError):  # on Windows, the same build may be there and loaded
                built.replace(kept)
            built = kept if kept.exists() else built
        return ctypes.CDLL(str(built))


def _prune(folder: Path) -> None:
    with suppress(OSError):
        for old in sorted(folder.glob("*-*.so"), key=os.path.getmtime)[:-MAX_CACHED_BUILDS]:
            old.unlink()


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


@cache
def _processor() -> str:
    with suppress(OSError), open("/proc/cpuinfo", encoding="utf-8") as info:
        return next((line for line in info if line.startswith(("flags", "Features"))), platform.machine())
    return f"{platform.machine()} {platform.processor()} {platform.node()}"
