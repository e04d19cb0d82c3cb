"""The forms in which a GM writes a move or a playbook."""

from dataclasses import replace

from bot.core.cards.card import MENU_LENGTH, Choice, Field, Form
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.values import Speech
from bot.pbta.house.views import RuleForm
from rules.pbta import creation, editing
from rules.pbta.content import ANY_STAT, NAME_LENGTH, NO_STAT, TEXT_LENGTH
from rules.pbta.editing import AS_WRITTEN, NONE
from rules.pbta.rulebook import offered


def rule_form(t: Speech, view: RuleForm) -> Form:
    book, language = t.book, t.language

    def box(key: str, hint: str = "", *, required: bool = False) -> Field:
        long = key in ("text", "results", "moves", "stats")
        label, limit = (
            t.plain(f"pbta-rule-form.{key}"),
            TEXT_LENGTH if key != "name" else NAME_LENGTH,
        )
        return Field(key, label, limit, view.boxes.get(key, ""), hint, long, required)

    def menu(key: str, labels: dict[str, str]) -> Field:
        """What the file gave may be several, and is then a choice of its own."""
        now = view.boxes.get(key, next(iter(labels)))
        labels = labels | {now: labels.get(now) or t.plain("pbta-rule-form.as-it-is")}
        if len(labels) > MENU_LENGTH or len(now) > NAME_LENGTH:
            return replace(box(key), value="" if now == NONE else now)
        choices = [Choice(value, label, selected=value == now) for value, label in labels.items()]
        return replace(box(key), choices=choices)

    fields = [box("name", required=True), box("text", required=view.kind == "moves")]
    if view.kind == "moves":
        rolls = {one: t.plain(f"pbta-rule-form.roll-{one}") for one in (ANY_STAT, NO_STAT)}
        stats = {key: f"{book.formula} + {name[language]}" for key, name in book.stats.items()}
        playbooks = {key: one.name[language] for key, one in offered(book.playbooks).items()}
        written = {} if view.key else {AS_WRITTEN: t.plain("pbta-rule-form.as-written")}
        spans = [*editing.spans(book)][:3]
        results = box("results", " ".join(f"{span}: …" for span in spans))
        fields += [
            menu("stat", written | {NONE: t.plain("pbta-rule-form.unrolled")} | stats | rolls),
            replace(results, about=t.plain("pbta-rule-form.results-about")),
            menu("playbook", {NONE: t.plain("pbta-rule-form.everybody")} | playbooks),
        ]
    else:
        zeros = creation.write_stats(book, dict.fromkeys(book.stats, 0), language)
        fields += [box("stats", zeros), box("moves", t.plain("pbta-rule-form.moves-hint"))]
    route = Route(Action.PBTA_WRITE_RULE, argument=f"{view.kind}:{view.key}")
    return Form(t.plain(f"pbta-rule-form.title-{view.kind}"), route, fields)
