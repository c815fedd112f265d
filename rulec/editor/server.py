"""The protocol's requests. Names and types are checked at each edit, and the rest in another process after a pause."""

from __future__ import annotations

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from importlib.metadata import version
from multiprocessing import get_context, parent_process
from pathlib import Path
from typing import BinaryIO

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from rulec.editor.completion import completions
from rulec.editor.diagnostics import diagnostics
from rulec.editor.fields import Field
from rulec.editor.hover import hover
from rulec.editor.names import Member, NameResolver, Trait
from rulec.editor.outline import outline
from rulec.editor.places import PositionConverter
from rulec.editor.workspace import Texts, all_findings, quick_findings
from rulec.findings import SpecError
from rulec.irbuild.amending import Entry
from rulec.reading import source_of
from rulec.source import Span
from rulec.syntax import tree as t
from rulec.syntax.formatting import formatted

DEBOUNCE_SECONDS = 0.5
DocumentParams = types.CompletionParams | types.HoverParams | types.DefinitionParams | types.DocumentSymbolParams


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts only: pygls would place a partial change by Python's line breaks, which are not an editor's.
        super().__init__("rulec", version("rulec"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._checker: ProcessPoolExecutor | None = None
        self._checking: asyncio.Task[None] | None = None

    @property
    def positions(self) -> PositionConverter:
        return PositionConverter(types.PositionEncodingKind(self.workspace.position_encoding or "utf-16").value)

    def documents(self) -> dict[str, TextDocument]:
        """Return the open documents by URI as the editor spells it, which the workspace's own keys do not."""
        return {document.uri: document for document in self.workspace.text_documents.values()}

    def texts(self) -> Texts:
        return {_path(uri): document.source for uri, document in self.documents().items()}

    def names(self, params: DocumentParams) -> NameResolver:
        return NameResolver(_path(params.text_document.uri), self.texts())

    def publish(self, uri: str, found: list[types.Diagnostic]) -> None:
        document = self.documents().get(uri)
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, found, document.version if document else None)
        )

    def edited(self, uri: str, is_typing: bool) -> None:
        """Publish quick errors and schedule the whole check, which "no errors" waits for after an open or a save."""
        errors = diagnostics(quick_findings(_path(uri), self.texts()), _path(uri), self.positions)
        if errors or is_typing:
            self.publish(uri, errors)
        others = [other for other in self.documents() if other != uri]  # which may build on it
        self.check_soon([*[uri] * (not errors), *others], DEBOUNCE_SECONDS * is_typing)

    def check_soon(self, uris: list[str], pause: float) -> None:
        if self._checking:
            self._checking.cancel()
        self._checking = asyncio.ensure_future(self._check(uris, pause))

    async def _check(self, uris: list[str], pause: float) -> None:
        await asyncio.sleep(pause)
        for uri in uris:
            self._checker = self._checker or ProcessPoolExecutor(1, get_context("spawn"), _start_checker)
            try:
                found = await asyncio.wrap_future(
                    self._checker.submit(_all_diagnostics, _path(uri), self.texts(), self.positions)
                )
            except BrokenExecutor:
                self._checker = None
                return
            if uri in self.documents():
                self.publish(uri, found)


def _start_checker() -> None:
    def end_with_the_server() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    os.dup2(2, 1)  # standard output belongs to the protocol
    threading.Thread(target=end_with_the_server, daemon=True).start()


def _all_diagnostics(path: Path, texts: Texts, positions: PositionConverter) -> list[types.Diagnostic]:
    return diagnostics(all_findings(path, texts), path, positions)


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or uri.replace("/", "_")).resolve()


def _opened(ls: Server, params: types.DidOpenTextDocumentParams | types.DidSaveTextDocumentParams) -> None:
    ls.edited(params.text_document.uri, is_typing=False)


def _changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.edited(params.text_document.uri, is_typing=True)


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.publish(params.text_document.uri, [])
    ls.check_soon(list(ls.documents()), 0)


def _complete(ls: Server, params: types.CompletionParams) -> list[types.CompletionItem]:
    names = ls.names(params)
    typed, candidates = completions(names, ls.positions.offset(names.source, params.position))
    replaced = ls.positions.range_of(typed)
    return [
        types.CompletionItem(
            text,
            kind=types.CompletionItemKind[icon.name],
            detail=detail,
            documentation=prose or None,
            text_edit=types.TextEdit(replaced, text),
        )
        for text, icon, detail, prose in candidates
    ]


def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    names = ls.names(params)
    word = names.word_at(ls.positions.offset(names.source, params.position))
    text = word and hover(names, word)
    return (
        types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), ls.positions.range_of(word))
        if word and text
        else None
    )


def _definition(ls: Server, params: types.DefinitionParams) -> types.Location | None:
    names = ls.names(params)
    word = names.word_at(ls.positions.offset(names.source, params.position))
    match found := word and names.resolve(word):
        case Entry() | Member() | Field():
            return ls.positions.location(found.node.name.span)
        case Trait():
            return ls.positions.location(found.nodes[0].member.name.span)
        case t.Odds():
            return ls.positions.location(found.name.span)
        case t.File():
            return ls.positions.location(found.declarations[0].span)
        case Span():
            return ls.positions.location(found)
    return None


def _outline(ls: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    return outline(file, ls.positions) if (file := ls.names(params).file) else []


def _format(ls: Server, params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    """Return the edit that formats a document, or None if it has a syntax error, which is shown already."""
    written = ls.workspace.get_text_document(params.text_document.uri).source
    with suppress(SpecError):
        source = source_of(written.encode(errors="replace").decode(), "")
        everything = types.Range(types.Position(0, 0), types.Position(len(source.lines), 0))
        return [types.TextEdit(everything, tidy)] if (tidy := formatted(source)) != source.text else []
    return None


def serve() -> None:
    server = Server()
    handlers: dict[str, Callable[..., object]] = {
        types.TEXT_DOCUMENT_DID_OPEN: _opened,
        types.TEXT_DOCUMENT_DID_SAVE: lambda ls, params: _opened(ls, params),
        types.TEXT_DOCUMENT_DID_CHANGE: _changed,
        types.TEXT_DOCUMENT_DID_CLOSE: _closed,
        types.TEXT_DOCUMENT_HOVER: _hover,
        types.TEXT_DOCUMENT_DEFINITION: _definition,
        types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: _outline,
        types.TEXT_DOCUMENT_FORMATTING: _format,
    }
    for method, handler in handlers.items():
        server.feature(method)(handler)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))(_complete)
    gc.freeze()  # the protocol's many types would be gone through at every full collection
    gc.set_threshold(20_000, 5, 1000)  # short collections, so that no one edit waits long
    for number in (signal.SIGINT, signal.SIGTERM):  # nothing can interrupt the thread that reads
        signal.signal(number, lambda received, _: os._exit(128 + received))
    server.start_io(_take_stdin())


def _take_stdin() -> BinaryIO:
    """Take standard input for the protocol alone. On Windows, a child that inherits it hangs while it is being read."""
    protocol = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return protocol
