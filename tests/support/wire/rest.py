"""The part of Discord's HTTP interface that the bot calls."""

import json
import time

from aiohttp import web

from tests.support.wire import payloads

_MESSAGE, _THINKING, _DEFERRED_CLICK, _UPDATE = 4, 5, 6, 7
_PIN_NOTICE, _THREAD_NOTICE = 6, 18


def reply(data, status=200, **headers):
    # discord.py takes a content type with a charset for plain text.
    headers = {"Content-Type": "application/json", **headers}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code=0):
    return reply({"code": code, "message": "The stand-in refuses"}, status)


def rate_limit(seconds):
    # Without `Via`, discord.py takes it for a ban by Cloudflare.
    return reply({"retry_after": seconds, "global": False}, 429, Via="1.1 google")


class Refused(Exception):
    """With a status and one of Discord's codes."""


class Rest:
    def __init__(self, wire):
        self._wire = wire
        self._nonces = {}
        self._emoji = []
        message = "/channels/{channel}/messages/{message}"
        self.app = web.Application(middlewares=[self._guard], client_max_size=32 << 20)
        self.app.add_routes([
            web.get("/gateway", wire.gateway.connect),
            web.get("/gateway/bot", self._gateway),
            web.get("/users/@me", self._user),
            web.get("/oauth2/applications/@me", self._application),
            web.route("*", "/applications/{id}/commands", self._sync),
            web.route("*", "/applications/{id}/emojis", self._emojis),
            web.get("/files/{key}", self._file),
            web.post("/interactions/{id}/{token}/callback", self._callback),
            web.post("/webhooks/{id}/{token}", self._execute),
            web.route("*", "/webhooks/{id}/{token}/messages/@original", self._original),
            web.route("*", "/webhooks/{id}/{token}/messages/{message}", self._change_post),
            web.delete("/webhooks/{id}/{token}", self._delete_webhook),
            web.delete("/channels/{channel}", self._delete_thread),
            web.route("*", "/channels/{channel}", self._channel),
            web.put("/channels/{channel}/messages/pins/{message}", self._pin),
            web.post("/channels/{channel}/messages", self._post),
            web.get("/channels/{channel}/messages", self._history),
            web.route("*", message, self._change),
            web.post("/channels/{channel}/threads", self._thread),
            web.route("*", "/channels/{channel}/webhooks", self._webhooks),
        ])  # fmt: skip

    @web.middleware
    async def _guard(self, request, handler):
        try:
            if request.headers.get("Authorization") not in (None, f"Bot {payloads.TOKEN}"):
                raise Refused(401)
            for fault in list(self._wire.faults):
                if (response := await fault(request, handler)) is not None:
                    return response
            return await handler(request)
        except Refused as refusal:
            return error(*refusal.args)
        except ConnectionError:  # The bot was killed in mid-request.
            return error(400)

    async def _gateway(self, _):
        left = {"remaining": self._wire.logins_left, "reset_after": self._wire.logins_reset_ms}
        limit = {"total": 1000, **left, "max_concurrency": 1}
        return reply({"url": self._wire.gateway.url, "shards": 1, "session_start_limit": limit})

    async def _user(self, _):
        return reply(payloads.user(payloads.BOT_ID))

    async def _application(self, _):
        return reply(self._wire.application)

    async def _sync(self, request):
        if request.method == "PUT":
            known = {"id": "1", "application_id": "42", "description": ""}
            # A command that names no kinds of install is given all that the application has.
            allowed = list(map(int, self._wire.application.get("integration_types_config", "0")))
            self._wire.commands = [
                known
                | {"name": one["name"], "integration_types": one["integration_types"] or allowed}
                for one in await request.json()
            ]
        return reply(self._wire.commands)

    async def _emojis(self, request):
        if request.method == "GET":
            return reply({"items": self._emoji})
        name = (await request.json())["name"]
        self._emoji.append({"id": str(len(self._emoji) + 1), "name": name})
        return reply(self._emoji[-1], 201)

    async def _file(self, request):
        return web.Response(body=self._wire.files[request.match_info["key"]])

    async def _callback(self, request):
        body, interaction = await _body(request), self._interaction(request)
        if interaction.acknowledged_after is not None:
            raise Refused(400, 40060)
        interaction.acknowledged_after = time.perf_counter() - interaction.sent_at
        kind, data = body["type"], body.get("data") or {}
        made = {"interaction": {"id": interaction.payload["id"], "type": 2}}
        if kind == _MESSAGE:
            data = self._create(interaction.channel, data)
            made["interaction"]["response_message_id"] = data["id"]
            made["resource"] = {"type": kind, "message": data}
        elif kind == _UPDATE:
            data = self._edit_clicked(interaction, data)
        if kind not in (_THINKING, _DEFERRED_CLICK):
            _answer(interaction, data)
        return reply(made)

    async def _execute(self, request):
        """A follow-up to an interaction, or a post through a channel's webhook."""
        body, key = await _body(request), int(request.match_info["id"])
        if key == payloads.BOT_ID:
            interaction = self._interaction(request)
            return reply(_answer(interaction, self._create(interaction.channel, body)))
        place = self._open(self._reached(request).id)
        return reply({**self._create(place, body), "webhook_id": str(key)})

    async def _change_post(self, request):
        return await self._change_in(self._reached(request), request)

    async def _delete_webhook(self, request):
        if self._wire.webhooks.pop(int(request.match_info["id"]), None) is None:
            raise Refused(404, 10015)
        return web.Response(status=204)

    def _reached(self, request):
        """A webhook's channel, or the thread of it that the request names."""
        if (home := self._wire.webhooks.get(int(request.match_info["id"]))) is None:
            raise Refused(404, 10015)
        place = self._find(request.query.get("thread_id", home.id))
        if place.kind == payloads.FORUM:
            raise Refused(400, 220001)
        return place

    async def _original(self, request):
        if request.method == "DELETE":
            return web.Response(status=204)
        body, interaction = await _body(request), self._interaction(request)
        if "message" in interaction.payload:
            return reply(_answer(interaction, self._edit_clicked(interaction, body)))
        return reply(payloads.message(self._wire.new_id(), interaction.channel.id, body))

    async def _channel(self, request):
        channel = self._find(request.match_info["channel"])
        if "view_channel" in self._wire.denied:
            raise Refused(403, 50001)
        if request.method == "PATCH":
            self._open(channel.id).archived = (await request.json()).get("archived", False)
        return reply(payloads.channel(channel))

    async def _delete_thread(self, request):
        thread = self._find(request.match_info["channel"])
        self._demand("manage_threads")
        return reply(payloads.channel(self._wire.channels.pop(thread.id)))

    async def _history(self, request):
        """Newest first. Without the permission it is empty, and no error."""
        channel, query = self._find(request.match_info["channel"]), request.query
        if "read_message_history" in self._wire.denied:
            return reply([])
        held = {int(key): one for key, one in (channel.messages | channel.notices).items()}
        after, before = int(query.get("after", 0)), int(query.get("before", 1 << 64))
        keys, limit = sorted(key for key in held if after < key < before), int(query["limit"])
        keys = keys[:limit] if "after" in query else keys[-limit:]
        return reply([held[key] for key in reversed(keys)])

    async def _post(self, request):
        body, channel = await _body(request), self._find(request.match_info["channel"])
        self._demand("send_messages_in_threads" if channel.parent else "send_messages")
        for part, permission in (("embeds", "embed_links"), ("attachments", "attach_files")):
            if body.get(part):
                self._demand(permission)
        self._open(channel.id)
        if body["nonce"] not in self._nonces:
            self._nonces[body["nonce"]] = self._create(channel, body)
        return reply(self._nonces[body["nonce"]])

    async def _change(self, request):
        return await self._change_in(self._find(request.match_info["channel"]), request)

    async def _change_in(self, channel, request):
        key = request.match_info["message"]
        if channel.archived:
            raise Refused(400, 50083)
        held = channel.notices if key in channel.notices else channel.messages
        if key not in held:
            raise Refused(404, 10008)
        if request.method == "DELETE":
            del held[key]
            return web.Response(status=204)
        return reply(self._edit(held[key], await _body(request)))

    async def _pin(self, request):
        channel, key = self._find(request.match_info["channel"]), request.match_info["message"]
        self._demand("pin_messages")
        channel.messages[key]["pinned"] = True
        self._notify(channel, _PIN_NOTICE, channel_id=channel.id, message_id=key)
        return web.Response(status=204)

    async def _thread(self, request):
        parent, body = self._find(request.match_info["channel"]), await _body(request)
        if parent.kind == payloads.FORUM:
            self._demand("send_messages")
            tags = [parent.tags[int(key)] for key in body.get("applied_tags", ())]
            if parent.tags and not tags:
                raise Refused(400, 40067)
            if any(tags):
                self._demand("manage_threads")
        else:
            self._demand("create_public_threads")
        thread = self._wire.channel(parent=parent)
        made = payloads.channel(thread)
        await self._wire.gateway.dispatch(thread.guild_id, "THREAD_CREATE", made)
        if parent.kind == payloads.FORUM:
            return reply({**made, "message": self._create(thread, body["message"])})
        self._notify(parent, _THREAD_NOTICE, channel_id=thread.id)
        return reply(made)

    async def _webhooks(self, request):
        channel, webhooks = self._find(request.match_info["channel"]), self._wire.webhooks
        self._demand("manage_webhooks")
        held = [payloads.webhook(key, at) for key, at in webhooks.items() if at is channel]
        if request.method != "POST":
            return reply(held)
        webhooks[key := self._wire.new_id()] = channel
        return reply({**payloads.webhook(key, channel), "name": (await request.json())["name"]})

    def _demand(self, permission):
        if permission in self._wire.denied:
            raise Refused(403, 50013)

    def _notify(self, channel, kind, **about):
        notice = payloads.notice(self._wire.new_id(), channel.id, kind, **about)
        channel.notices[notice["id"]] = notice

    def _interaction(self, request):
        if interaction := self._wire.interactions.get(request.match_info["token"]):
            return interaction
        raise Refused(404, 10062)

    def _find(self, key):
        if channel := self._wire.channels.get(int(key)):
            return channel
        raise Refused(404, 10003)

    def _open(self, key):
        """A new message reopens an archived thread, unless it is locked."""
        channel = self._find(key)
        if channel.locked:
            raise Refused(403, 160005)
        channel.archived = False
        return channel

    def _create(self, channel, body):
        message = payloads.message(self._wire.new_id(), channel.id, body)
        if not message["flags"] & payloads.EPHEMERAL:
            channel.messages[message["id"]] = message
        self._wire.shown.append(dict(message))
        return message

    def _edit_clicked(self, interaction, body):
        clicked = interaction.payload["message"]
        return self._edit(interaction.channel.messages.get(clicked["id"], clicked), body)

    def _edit(self, message, body):
        message.update({key: body[key] or [] for key in ("embeds", "components") if key in body})
        self._wire.shown.append(dict(message))
        return message


def _answer(interaction, data):
    if not interaction.answer.done():
        interaction.answer.set_result(data)
    return data


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])
