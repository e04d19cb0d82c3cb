"""Released functions that now take other arguments, or return less."""

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.records.stored import archive
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.stored.board import Board
from bot.campaign.scenes.tables import SceneRow
from bot.kolmogorov.records.stored import HussarArchive


def scene_in(work: CampaignWork, channel_id: int) -> SceneRow | None:
    return work.scene_in(channel_id)


def board(roster: Players, scene: SceneRow) -> Board:
    work = roster.work
    return work.game.rounds.board_letter(work, scene, rounds.board(roster, scene)).board


def read_archive(data: bytes) -> archive.Archive:
    return archive.read(data, HussarArchive)
