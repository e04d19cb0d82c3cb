"""Help that knows who is asking, and so what they should do next."""

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import desks
from bot.campaign.scenes.tables import SceneRow
from bot.tabletop.characters.services import applications
from bot.tabletop.help.views import TableHelp


def show(work: CampaignWork) -> TableHelp:
    roster = Players.load(work)
    if work.is_gm:
        if tasks := desks.gm_tasks(work):
            return TableHelp("gm", "desk", len(tasks))
        if work.all(SceneRow, open=True):
            return TableHelp("gm", "wait")
        return TableHelp("gm", "scene" if roster.characters else "invite-players")
    if not roster.controlled():
        if row := applications.own(work):
            step = "returned" if row.body.declined else "approval"
            return TableHelp("applicant", step, sent=row.id)
        return TableHelp("newcomer", "make-character")
    tasks = desks.player_tasks(work)
    return TableHelp("player", "todo" if tasks else "recap", len(tasks))
