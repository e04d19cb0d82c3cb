"""simcord's browser preview, made to sit inside the demo's page."""

import asyncio
from collections.abc import Mapping
from typing import Any

import simcord
from aiohttp import web
from simcord.preview._markdown import _FIELD_POLICIES

from rules.core.text import Language

_STYLE = """
/* The demo's page has its own bar, and simcord's would leave little of a phone's screen. */
#toolbar, #messages-sidebar { display: none !important; }
/* simcord gives a mention in a message the margins of the one in its command box. */
.channel-message .command-mention { margin: 0; }
/* Discord keeps the blank line between paragraphs of an embed. */
.embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1em; }
"""
# Discord clears a menu when its card is redrawn. simcord keeps the pick, and then ignores a repeat.
_SEND_PICK = 'dispatch("select", { control_key: key, values });'
_SEND_AND_FORGET = f"{{ {_SEND_PICK} state.drafts.delete(key); state.selectDrafts.delete(key); }}"
# Discord follows new messages. simcord stops doing so after one that is taller than the screen.
_NEW_MESSAGES = "    ui.historyOlder.hidden ="
_FOLLOW = """
if (hasNewTail) {
  state.scrollIntent = state.followed = { policy: "target", targetId: ids.at(-1) };
  ui.newMessages.hidden = true;
}
"""
# A message grows after it has arrived, so it is followed until the reader does something else.
_WHERE_TO_STAY = "  function captureScrollIntent() {"
_STAY_WITH_IT = f"""
for (const deed of ["wheel", "touchstart", "pointerdown", "keydown"])
  ui.timeline.addEventListener(deed, () => {{
    state.followed = null;
    state.scrollIntent = captureScrollIntent();
  }}, {{ passive: true }});
{_WHERE_TO_STAY}
  if (state.messageNodes.has(state.followed?.targetId)) return state.followed;
"""


async def open_window(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    viewer: simcord.MemberActor,
    language: Language,
    *,
    framed_by: str,
    turn: asyncio.Lock,
) -> simcord.Preview:
    """Show one channel as one member. simcord does one thing at a time, so clicks take `turn`."""
    # Discord draws these in an embed, as it does in a message.
    _FIELD_POLICIES["embed_description"].update(mentions=True, subtext=True, commands=True)
    locale = "ru" if language == "ru" else "en-GB"
    preview = env.preview(channel, viewers=[viewer], layout="channel", locale=locale)
    server, act = preview._server, preview._action
    static, headers = server._static, dict(server._SECURITY_HEADERS)
    del headers["X-Frame-Options"]
    headers["Content-Security-Policy"] = headers["Content-Security-Policy"].replace(
        "frame-ancestors 'none'", f"frame-ancestors {framed_by}"
    )

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            preview._advance_presentation_time()
            return await act(context_id, body)

    async def styled_static(request: web.Request) -> web.Response:
        response: web.Response = await static(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}\n{_STYLE}"
        elif request.path == "/select-drafts.js" and response.text:
            response.text = response.text.replace(_SEND_PICK, _SEND_AND_FORGET)
        elif request.path == "/timeline.js" and response.text:
            response.text = response.text.replace(_NEW_MESSAGES, _FOLLOW + _NEW_MESSAGES)
            response.text = response.text.replace(_WHERE_TO_STAY, _STAY_WITH_IT)
        return response

    vars(server).update(_SECURITY_HEADERS=headers, _static=styled_static)
    vars(preview).update(_action=act_in_turn)
    return await preview.__aenter__()
