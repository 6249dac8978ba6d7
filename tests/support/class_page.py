"""The class page without a script, as a browser would post its form."""

from html.parser import HTMLParser

from tests.support.stored import sheets_of


class _Fields(HTMLParser):
    """Those of the class list. The settings are in the address."""

    def __init__(self, html):
        super().__init__()
        self.values, self.open = {}, []
        self.feed(html[html.index('<section id="class-list"') : html.index("<template")])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("input", "select", "textarea") and given.get("type") != "file":
            self.open = self.values.setdefault(given["name"], [])
            self.open.append(given.get("value") or "")
        elif tag == "option" and "selected" in given:
            self.open[-1] = given["value"]

    def handle_data(self, text):
        if self.lasttag == "textarea" and not self.open[-1]:
            self.open[-1] = text.removeprefix("\n") or " "


class ClassPage:
    def __init__(self, client, query):
        self.client, self.query, self.fields = client, query, {}

    def _post(self, files=None, **changes):
        address = f"/class?{self.query}"
        return self.client.post(address, data=self.fields | changes, files=files)

    def send(self, files=None, **changes):
        self.fields = _Fields(self._post(files, **changes).text).values
        return self

    def paste(self, *lines):
        return self.send(names="\n".join(lines))

    def upload(self, *lines):
        return self.send({"file": ("4b.csv", "\n".join(lines).encode())})

    def edit(self, pupil, **cells):
        for name, text in cells.items():
            column = "pupil" if name == "name" else f"pupil_{name}"
            self.fields[column][self.fields["pupil"].index(pupil)] = str(text)
        return self.send()

    def remove(self, pupil):
        return self.send(remove=self.fields["pupil"].index(pupil))

    @property
    def rows(self):
        """Each as the name, and then the level if it has one."""
        cells = zip(self.fields.get("pupil", []), self.fields.get("pupil_level", []), strict=True)
        return [" ".join(row).strip() for row in cells]

    def saved(self):
        return self._post(do="save").raise_for_status().content

    def sheets(self):
        """Each pupil's code and maze, by name."""
        return {sheet["name"]: sheet for sheet in sheets_of(self.client, self.saved(), self.query)}
