"""The foes' turn under a masterpost: a few lines for each attack, and its buttons."""

from collections import Counter
from dataclasses import replace

from bot.core.cards.card import MENU_LENGTH, Button, Choice, Menu, Row, in_rows
from bot.core.cards.entries import entry_line
from bot.core.cards.markup import Markup, bold, dotted, lines, shorten
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_line
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.hits import threat_end
from bot.kolmogorov.moves.cards.moves import verdict
from bot.kolmogorov.moves.cards.prompts import prompt_card
from bot.kolmogorov.moves.cards.reactions import due_lines
from bot.kolmogorov.moves.stored.events import DamageDealt, ThreatMade
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt, ThreatPrompt

_MOST_BUTTONS = 12


def riders(t: Speech, entries: list[Entry]) -> tuple[str, list[Row]]:
    """A dodge or a hit is told under its attack, and not as an entry of its own."""
    told = [one for one in entries if not _is_sequel(one)]
    threats = {
        one.number: one.event.prompt
        for one in told
        if isinstance(one.event, ThreatMade) and not one.voided_by
    }
    drawn = (
        _threat(t, threats[one.number]) if one.number in threats else _deed(t, one) for one in told
    )
    choices = [Choice(str(number), f"#{number} {_aim(one)}") for number, one in threats.items()]
    menu = Menu(t.plain("foes-turn.details"), Route(Action.ENTRY), choices[:MENU_LENGTH])
    body = lines(f"### {t('foes-turn')}", *drawn) if told else ""
    return body, [*in_rows(_awaited(t, [*threats.values()])), menu]


def _deed(t: Speech, entry: Entry) -> Markup:
    """A blow between a foe and an ally lands at once, so it has no threat to be told under."""
    event = entry.event
    if entry.voided_by or not (isinstance(event, DamageDealt) and event.prompt.hit.blow):
        return entry_line(t, entry)
    blow = event.prompt.hit.blow
    foe, target = (bold(shorten(one.name, 30)) for one in (blow.attacker, blow.target))
    return lines(f"⚔️ {foe} → {target}", _sequel(t, event.prompt))


def _is_sequel(entry: Entry) -> bool:
    prompt = getattr(entry.event, "prompt", None)
    return entry.event.told == "folded" or bool(prompt and prompt.host)


def _aim(prompt: ThreatPrompt) -> str:
    return f"{shorten(prompt.threat.blow.attacker.name, 30)} → {_victims(prompt)}"


def _victims(prompt: ThreatPrompt) -> str:
    """A reader looks for their hussar's name, and not their mech's."""
    threat = prompt.threat
    return shorten(", ".join(one.name for one in threat.victims) or threat.blow.target.name, 40)


def _threat(t: Speech, prompt: ThreatPrompt) -> Markup:
    threat, blow = prompt.threat, prompt.threat.blow
    foe, target = bold(shorten(blow.attacker.name, 30)), bold(_victims(prompt))
    heading = dotted(
        f"**#{prompt.number}** ⚔️ {foe} → {target}",
        t.of(t.book.weapon(blow.weapon).name),
        t("foes-turn.answers", number=prompt.answers) if prompt.answers else "",
    )
    waits = f"-# {t('foes-turn.awaits')}" if threat.stage == "open" else ""
    shield = f"🛡️ {t('threat.shield', name=threat.shield.name)}" if threat.shield else ""
    dodged = threat.stage == "dodged"  # The roll's own line says so.
    ends = "" if dodged else threat_end(t, prompt)
    return lines(heading, waits, shield, *(_sequel(t, one) for one in prompt.sequels), ends)


def _sequel(t: Speech, prompt: MovePrompt | HitPrompt) -> Markup:
    if isinstance(prompt, HitPrompt):
        hit = prompt.hit
        result = t("hit.shrugged", name=hit.shrugged_by.name) if hit.shrugged_by else ""
        told = dotted(
            f"💥 #{prompt.number}", result or change_line(t, hit.changes) or t("hit.harmless")
        )
    else:
        play = prompt.play
        told = dotted(
            f"🎲 {t.of(play.rules.name)}",
            verdict(t, play.roll) if play.roll else "",
            *(t.of(play.rules.options[key].label) for key in play.picked),
            t("move.pick", count=play.picks_left) if play.options else "",
            change_line(t, play.changes),
        )
    return lines(told, due_lines(t, prompt))


def _awaited(t: Speech, threats: list[ThreatPrompt]) -> list[Button]:
    """A dodge or a roll is one tap. A choice opens the attack's own card, which explains it."""
    aimed = Counter(one.threat.victims for one in threats)
    buttons = []
    for prompt in threats:
        victims, rows = prompt.threat.victims, prompt_card(t, prompt).rows
        name = shorten(victims[0].name, 16) if victims else ""
        name = f"{name} #{prompt.number}" if aimed[victims] > 1 else name
        offered = [one for row in rows if not isinstance(row, Menu) for one in row]
        rolls = [one for one in offered if one.route.action is Action.ANSWER_CALL]
        buttons += [replace(one, label=shorten(f"{name}: {one.label}", 80)) for one in rolls]
        if not rolls and any(one.route.action is Action.PICK for one in offered):
            label = t.plain("foes-turn.choose", name=name)
            buttons.append(Button(label, Route(Action.ENTRY, prompt.number), "primary", "☑️"))
    return buttons[:_MOST_BUTTONS]
