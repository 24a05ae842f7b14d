"""A PDF whose pages are pictures placed to the millimetre, measured from the top left."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cards.images.painting.shapes import Box

PAPERS = {"a4": A4, "letter": LETTER}
HAIRLINE = 0.15  # mm

rl_config.useA85 = False  # pictures as they are, not a quarter larger as ASCII


class Paper:
    def __init__(self, size: str, title: str) -> None:
        self.width, self.height = (side / mm for side in PAPERS[size])
        self._pdf = Canvas(BytesIO(), PAPERS[size], invariant=True)
        self._pdf.setTitle(title)
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        self._pdf.setCreator("Longbox")
        self._pdf.setViewerPreference("PrintScaling", "None")
        self._stored = 0

    def store(self, picture: Image.Image | bytes) -> str:
        """Put a picture in the file once, however often it is then placed. Bytes are a JPEG."""
        self._stored += 1
        name = f"picture{self._stored}"
        self._pdf.beginForm(name, 0, 0, 1, 1)
        if isinstance(picture, bytes):
            # ReportLab copies a JPEG file as it is; one in memory it decodes, and keeps decoded.
            with TemporaryDirectory() as folder:
                file = Path(folder, f"{name}.jpg")
                file.write_bytes(picture)
                self._pdf.drawImage(str(file), 0, 0, 1, 1)
        else:
            self._pdf.drawImage(ImageReader(picture), 0, 0, 1, 1)
        self._pdf.endForm()
        return name

    def place(self, name: str, box: Box) -> None:
        x, y, width, height = box
        self._pdf.saveState()
        self._pdf.transform(width * mm, 0, 0, height * mm, x * mm, (self.height - y - height) * mm)
        self._pdf.doForm(name)
        self._pdf.restoreState()

    def line(self, x: float, y: float, across: float, down: float) -> None:
        self._pdf.setLineWidth(HAIRLINE * mm)
        up = self.height - y
        self._pdf.line(x * mm, up * mm, (x + across) * mm, (up - down) * mm)

    def end_page(self) -> None:
        self._pdf.showPage()

    def content(self) -> bytes:
        return bytes(self._pdf.getpdfdata())
