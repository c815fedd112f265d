"""The table's calls, apart from any server. Each takes a JSON object, and answers with one."""

from __future__ import annotations

from collections.abc import Callable, Coroutine

from rulec.book.pictures import dice
from rulec.findings import SpecError
from rulec.play.web import screen
from rulec.play.web.company_routes import CompanyRoutes
from rulec.play.web.odds_routes import OddsRoutes
from rulec.play.web.payloads import Json, Refused, field
from rulec.play.web.seat_routes import SeatRoutes, log
from rulec.play.web.start_routes import StartRoutes
from rulec.play.web.store import MatchStore, NoSuchSeat
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError

Call = Callable[[Json], Coroutine[None, None, Json]]
REFUSED = Refused, NoSuchSeat, RuleError, SpecError, ValueError, OSError


def calls(store: MatchStore, key: str = "", address: str = "") -> dict[str, Call]:
    every: list[Call] = [*StartRoutes(store, key, address).calls, *SeatRoutes(store).calls, *OddsRoutes(store).calls]
    return {call.__name__: call for call in (*every, *CompanyRoutes(store).calls, die)}


async def die(payload: Json) -> Json:
    return {"svg": dice.die.__wrapped__(field(payload, "sides", int), field(payload, "face", int)).svg}


def refusal(error: Exception) -> tuple[int, str]:
    """Return the HTTP status and the words for one of the errors in `REFUSED`."""
    match error:
        case Refused():
            return error.status, str(error)
        case NoSuchSeat():
            return 404, "There is no such seat. Check that the whole link was copied, and that the game was not removed"
        case IllegalMove():
            return 409, with_singulars(error.sentence)
        case RuleError():
            log(error)
            return 409, screen.public_error_message(error)
        case OSError():
            return 503, f"The game could not be saved, so nothing was done: {error.strerror}"
    return 400, str(error)
