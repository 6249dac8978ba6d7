"""A page's form as a teacher finds it, read from its HTML."""

from html.parser import HTMLParser
from urllib.parse import parse_qsl

_NEVER_CLOSED = {"input", "img", "meta", "link", "br"}


class Form(HTMLParser):
    """`choices` are the name and value of each thing that she can pick and has not.

    `in_sight` are the names of the controls that stand before the folds.
    """

    def __init__(self, response):
        super().__init__()
        query = parse_qsl(response.url.query.decode())
        self.link = {name: text for name, text in query if name not in ("replaced", "before")}
        self.choices, self.disabled, self.ticked = [], [], {}
        self.in_sight, self._is_more = set(), False
        self._hidden, self._menu = [], None
        self.feed(response.text[response.text.index('id="settings"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        is_hidden = "hidden" in own or any(self._hidden)
        if tag not in _NEVER_CLOSED:
            self._hidden.append("hidden" in own or tag == "template")
        self._is_more |= own.get("id") in ("more", "pupils-fold")
        is_control = tag in ("input", "select", "textarea") and own.get("type") != "hidden"
        if is_control and "name" in own and not (is_hidden or self._is_more):
            self.in_sight.add(own["name"])
        if tag == "select":
            self._menu = own.get("name")
        name = self._menu if tag == "option" else own.get("name")
        is_picked = "checked" in own or "selected" in own
        if own.get("type") == "checkbox" and is_picked:
            self.ticked[name] = "true"
            own["value"], is_picked = "false", False
        is_choice = tag == "option" or own.get("type") in ("radio", "checkbox")
        if name and (is_choice or own.get("class") == "card") and not (is_hidden or is_picked):
            (self.disabled if "disabled" in own else self.choices).append((name, own["value"]))

    def handle_endtag(self, tag):
        if self._hidden:
            self._hidden.pop()


def choose(client, path, form, name, value):
    """The page that follows."""
    was = str(client.build_request("GET", path, params=form.link).url.query, "ascii")
    fields = {"was": was, **form.ticked, name: value, "last": name}
    return client.get(path, params=fields, follow_redirects=True)
