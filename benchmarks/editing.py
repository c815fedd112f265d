"""How soon the language server answers an edit of classic.risk: python3 run.py python -m benchmarks.editing"""

import asyncio
import sys
import time
from statistics import median
from typing import Any

from lsprotocol import types
from pytest_lsp import ClientServerConfig

from rulec.irbuild import library

EDITS = 40
PAUSE = 0.3


async def main() -> None:
    path = library.shipped("variants")["classic"]
    client: Any = await ClientServerConfig(server_command=[sys.executable, "-m", "rulec", "lsp"]).start()
    await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    text = path.read_text(encoding="utf-8")
    uri = path.as_uri()
    times = []
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "risk", 0, text)))
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    for edit in range(1, EDITS + 1):
        value = "misspelt" * (edit % 2) + str(edit)  # every other edit has an error
        changed = types.TextDocumentContentChangeWholeDocument(
            text.replace("attack_dice = 3", f"attack_dice = {value}", 1)
        )
        start = time.perf_counter()
        document = types.VersionedTextDocumentIdentifier(edit, uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [changed]))
        told = await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        times.append(1000 * (time.perf_counter() - start))
        assert (told.version, bool(told.diagnostics)) == (edit, bool(edit % 2))
        await asyncio.sleep(PAUSE)
    await client.shutdown_session()
    late = [at for at, taken in enumerate(times, 1) if taken > 200]
    print(f"{EDITS} edits: median {median(times):.0f} ms, slowest {max(times):.0f} ms. Over 200 ms: {late}")


if __name__ == "__main__":
    asyncio.run(main())
