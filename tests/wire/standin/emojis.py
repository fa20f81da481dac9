"""The application's own emojis."""

from tests.wire.standin import objects
from tests.wire.standin.calls import Refusal

MOST = 2000


class Emojis(dict):
    """By id."""

    most = MOST

    def listed(self, _call):
        return {"items": list(self.values())}

    def create(self, call):
        name, emoji_id = call.body["name"], str(objects.snowflake())
        if len(self) >= self.most:
            raise Refusal(400, 30008, f"Maximum number of emojis reached ({self.most})")
        if any(emoji["name"] == name for emoji in self.values()):
            raise Refusal(400, 50035, "Invalid Form Body")
        self[emoji_id] = {"id": emoji_id, "name": name, "roles": [], "available": True}
        return self[emoji_id]

    def delete(self, call):
        if not self.pop(call.path["emoji_id"], None):
            raise Refusal(404, 10014, "Unknown Emoji")

    def check(self, controls):
        """In text an unknown emoji shows as its name. On a control it spoils the message."""
        for emoji in (control.get("emoji") or {} for control in controls):
            if emoji.get("id") and str(emoji["id"]) not in self:
                refusal = Refusal(400, 50035, "Invalid Form Body")
                why = {"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"}
                refusal.body["errors"] = {"components": {"emoji": {"id": {"_errors": [why]}}}}
                raise refusal
