"""Help that knows who is asking and where, and so what they should do next."""

from bot.campaign.desks.services import desks
from bot.campaign.scenes.tables import SceneRow
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.help.views import Help, Primer
from bot.kolmogorov.starter import services as starter


def show_help(work: Work) -> Help:
    if work.campaign is None:
        return Help("outsider", "start") if work.caller.guild_id else Help("guest", "invite")
    roster = Roster.load(work)
    if work.is_gm:
        return _for_gm(roster)
    if not roster.controlled():
        if draft := draft_of(work, work.caller.user.id):
            return Help("newcomer", "approval" if draft.submitted_as else "draft")
        return Help("newcomer", "recruit" if starter.open_chapter(work) else "create")
    tasks = desks.player_tasks(work)
    if roster.party.standing and all(task.kind == "post" for task in tasks):
        return Help("player", "fight")
    return Help("player", "todo" if tasks else "recap", len(tasks))


def show_primer(_: Work) -> Primer:
    return Primer()


def _for_gm(roster: Roster) -> Help:
    work = roster.work
    if tasks := desks.gm_tasks(work):
        return Help("gm", "desk", len(tasks))
    if starter.open_chapter(work):
        return Help("gm", "adventure")
    if work.all(SceneRow, open=True):
        return Help("gm", "wait")
    return Help("gm", "scene" if roster.characters else "gather")
