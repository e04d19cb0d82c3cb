"""Posts, whispers and notes, as they are stored."""

from datetime import datetime
from typing import Literal

from bot.campaign.pictures.stored import Upload
from bot.core.events import Event, Hidden
from bot.core.letters import Letter, Quote
from bot.core.users import User
from rules.core.model import Label, Model, Words


class Answer(Model):
    """The message that a post answers. Its words are not copied, so they go when it does."""

    link: Label
    speaker: Label = ""
    """A character's name or an entry's number, and never a person's name."""


class Post(Model):
    """Something said in a character's voice, or an ordinary message in a scene."""

    speaker: Label
    """As they were called then."""
    portrait: Words = ""
    text: Words
    """Empty for an ordinary message, unless the admin has opted in to reading them."""
    at: datetime
    voiced: bool = True
    private: bool = False
    chatter: bool = False
    """It is table talk: no post for the round, and no part of the story."""
    marked: bool = False
    """Its author or a GM has said which it is, so an edit does not change that."""
    edited: bool = False
    original: Words | None = None
    """Its text before the first edit, which is kept for the GM."""
    rolled: tuple[Words, ...] = ()
    """The rolls inside it that have been made, as they were written."""
    images: tuple[Words, ...] = ()
    """The names of its pictures, whether or not their copies are kept."""
    answers: Answer | None = None

    def reworded(self, text: str) -> "Post":
        if text == self.text:
            return self
        return self.but(text=text, edited=True, original=self.original or self.text or None)


class Clipping(Model):
    """An ordinary message, or with no author a card or a post that the bot holds already."""

    message: int
    channel_id: int
    author: User | None = None
    text: Words = ""
    at: datetime
    pictures: tuple[Upload, ...] = ()


class Whispered(Event):
    told = "story"
    final = False

    kind: Literal["whispered"] = "whispered"
    to: User | None
    """None is the GMs."""
    text: Words
    answers: int | None = None
    """The whisper that it replies to, or 0. Old ones do not say, and answer all before them."""
    heard: bool = False
    """A GM has said that it needs no reply."""

    def stand_in(self) -> Hidden:
        return Hidden(whisper=True, notify=self.notify)


class Noted(Event):
    told = "story"
    final = False

    kind: Literal["noted"] = "noted"
    text: Words


class PostLetter(Letter):
    kind: Literal["post"] = "post"
    post: Post
    quoted: Words = ""
    """The words that it answers."""

    @property
    def quote(self) -> Quote | None:
        answers = self.post.answers
        return Quote(answers.link, answers.speaker, self.quoted) if answers else None

    @property
    def picture(self) -> str:
        return next(iter(self.post.images), "")

    @property
    def voice(self) -> Post:
        return self.post


class Unreadable(Letter):
    """The bot cannot read ordinary messages, and tells each campaign so once."""

    kind: Literal["unreadable"] = "unreadable"
