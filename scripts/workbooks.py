"""Makes the workbooks in tests/readers/workbooks/ again: python -m scripts.workbooks

One workbook is written with XlsxWriter, and LibreOffice saves it as xlsx, xls and ods. The tests
read the committed copies, so only this script needs LibreOffice.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.shown_cells import source_workbook

FOLDER = Path(__file__).parent.parent / "tests" / "readers" / "workbooks"


def main() -> None:
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "shown.xlsx")
        source.write_bytes(source_workbook())
        office = ["soffice", f"-env:UserInstallation={Path(scratch, 'profile').as_uri()}"]
        for ending in ("xlsx", "xls", "ods"):
            conversion = ["--headless", "--convert-to", ending, "--outdir", str(FOLDER)]
            subprocess.run([*office, *conversion, str(source)], check=True)


if __name__ == "__main__":
    main()
