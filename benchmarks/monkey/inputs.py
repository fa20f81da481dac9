"""What to choose in a menu, type in a form or give to a command, from its definition alone."""

from simcord.enums import ComponentType

WORDS = (
    *("quick", "classic", "merrimack", "Ours", "in 10 minutes", "tomorrow 8pm", "friday 19:30"),
    *("Europe/London", "yesterday", "0", "-1", "99999999999", " ", "@everyone", "**_`", "a:b:c"),
    *("'; DROP TABLE games; --", "🃏" * 40, "x" * 100),
)
NUMBERS = (1, 1, 2, 2, 3, 4, 0, -1, 17, 10**9)
STRING, INTEGER, BOOLEAN, USER, CHANNEL, NUMBER = 3, 4, 5, 6, 7, 10  # Discord's types of option


class Inputs:
    def __init__(self, random, people, channels):
        self._random, self._people, self._channels = random, people, channels
        self.game_ids = []

    def for_control(self, control):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != ComponentType.BUTTON:
            data["values"] = [str(getattr(each, "id", each)) for each in self._chosen(control)]
        return data

    def for_command(self, command):
        given = [
            option
            for option in command.get("options") or ()
            if option.get("required") or self._random.random() < 0.4 or option["name"] == "cards"
        ]
        return {option["name"]: self._for_option(option) for option in given}

    def for_form(self, form):
        fields = (part["component"] for part in form["components"] if "component" in part)
        return {field["custom_id"]: self._for_field(field) for field in fields}

    def text(self, limits):
        text = self._random.choice([*WORDS, *self.game_ids[-3:]])
        return text[: limits.get("max_length")].ljust(limits.get("min_length") or 1, "x")

    def _for_option(self, option):
        pick = self._random.choice
        if option.get("choices"):
            return pick(option["choices"])["value"]
        if option["type"] in (INTEGER, NUMBER):
            least, most = option.get("min_value", -1), option.get("max_value", 10**9)
            return int(min(max(pick(NUMBERS), least), most))
        if option["type"] == STRING:
            return self.text(option)
        return pick(
            {BOOLEAN: (True, False), USER: self._people, CHANNEL: self._channels}[option["type"]]
        )

    def _for_field(self, field):
        if field["type"] == ComponentType.TEXT_INPUT:
            return self.text(field)
        if field["type"] == ComponentType.CHECKBOX:
            return self._random.random() < 0.5
        chosen = self._chosen(field)
        return chosen[0] if field["type"] == ComponentType.RADIO_GROUP else chosen

    def _chosen(self, menu):
        if "options" in menu:
            among = [option["value"] for option in menu["options"]]
        else:
            among = self._channels if menu["type"] == ComponentType.CHANNEL_SELECT else self._people
        most = min(menu.get("max_values", 1), len(among))
        return self._random.sample(among, self._random.randint(menu.get("min_values", 1), most))
