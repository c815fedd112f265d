"""The `rulec` program."""

import gc
import os
import signal


def main() -> None:
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))  # until the commands are loaded
    gc.set_threshold(300_000)  # compiling makes many small objects, and next to no cycles
    from rulec import cli

    cli.main()


if __name__ == "__main__":
    main()
