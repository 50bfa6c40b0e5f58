"""Checks on who can get in."""

from collections.abc import Iterator

from ..base.location import Location
from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.probes.cloud_voice import CloudVoice
from ..house.probes.login_bans import FILE, RecentBans
from ..house.probes.posture import UnaskingSessions
from ..house.probes.tokens import StaleTokens
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines, names, one_line


@check("sec.lock_cloud_voice", needs={Input.STATES, CloudVoice})
def lock_cloud_voice(house: Snapshot) -> Iterator[Report]:
    """Find a lock or an alarm that Alexa or Google Assistant can operate."""
    for entity_id, assistants in house[CloudVoice].items():
        yield Report(
            subject=entity_id,
            severity=Severity.WARNING,
            title=Message("lock_cloud_voice_title", {"name": house.name_of(entity_id)}),
            detail=(Message("lock_cloud_voice_detail", {"assistants": names(assistants)}),),
            entity_id=entity_id,
            items=assistants,
            link="/config/voice-assistants/expose",
        )


@check("sec.brain_posture", needs={UnaskingSessions})
def brain_posture(house: Snapshot) -> Iterator[Report]:
    """Find a terminal session that acts without asking, though that has been switched off."""
    if house[UnaskingSessions]:
        yield Report(
            subject="terminal",
            severity=Severity.WARNING,
            title=Message("brain_posture_title"),
            detail=(Message("brain_posture_detail"),),
            link="/brain/ask",
        )


@check("sec.login_bans", needs={RecentBans})
def login_bans(house: Snapshot) -> Iterator[Report]:
    """Find the addresses that were banned lately."""
    if bans := house[RecentBans]:
        each = (Message("login_bans_line", {"address": a, "date": day(bans[a])}) for a in bans)
        yield Report(
            subject="bans",
            severity=Severity.INFO,
            title=Message("login_bans_title"),
            detail=(*lines(each, len(bans)), Message("login_bans_advice")),
            items=tuple(bans),
            locations=(Location(FILE),),
        )


@check("sec.stale_token", needs={StaleTokens})
def stale_token(house: Snapshot) -> Iterator[Report]:
    """Find the long-lived tokens that have not been used for half a year."""
    if tokens := house[StaleTokens]:
        each = (
            Message("stale_token_line", {"name": one_line(name), "date": day(used)})
            for name, used in tokens.items()
        )
        yield Report(
            subject="tokens",
            severity=Severity.INFO,
            title=Message("stale_token_title"),
            detail=(*lines(each, len(tokens)), Message("stale_token_advice")),
            items=tuple(tokens),
            link="/profile/security",
        )
