"""Tell the files that rulec ships, which serve many games, from those that were written for this one."""

from rulec.irbuild.library import SHIPPED
from rulec.source import Source

LIBRARIES = SHIPPED / "lib"


def is_shipped(source: Source) -> bool:
    return bool(source.path and source.path.is_relative_to(SHIPPED))
