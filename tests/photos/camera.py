"""Copiers and phones. A phone is a pinhole above a desk, on which the paper curls in 3D."""

import io
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from tests.photos.pens import noise, turned


class Phone(NamedTuple):
    """Each is the least and the most."""

    tilt: tuple[float, float]  # Degrees.
    curl: tuple[float, float]  # Millimetres.
    blur: tuple[float, float]  # A standard deviation, in pixels of a picture 2,000 long.
    shake: tuple[float, float]  # A streak's length, in the same pixels.
    shadow: tuple[float, float]  # The part of the light that it takes.
    noise: tuple[float, float]  # Grey levels.
    quality: tuple[int, int]  # Of the JPEG.
    size: float  # The part of the pixels asked for that it gives.


PHONES = {
    "phone": Phone((0, 15), (0, 5), (0.5, 1.0), (0, 2), (0.1, 0.45), (1.5, 4), (75, 93), 1),
    "bad": Phone((22, 30), (12, 20), (1.1, 1.9), (0, 6), (0.3, 0.6), (3, 7), (55, 80), 0.8),
}
CAMERAS = ("scan", "bilevel", *PHONES)
_COARSE = 8  # Geometry and light are smooth, so they are worked out for one pixel in this many.


def photograph(pages, rng, camera="phone", pixels=2000):
    """One grey picture, ``pixels`` long, of the pages side by side. With none, a bare desk."""
    if camera not in CAMERAS:
        raise ValueError(f"{camera} is not among {CAMERAS}")
    printed = [_printed(page, rng) for page in pages]
    if camera in PHONES:
        return _phone(printed, rng, PHONES[camera], pixels)
    return _copier(printed, rng, pixels, camera == "bilevel")


def mirrored(grey, rng):
    """The picture as a front camera may save it, any way up."""
    return np.rot90(grey[:, ::-1], rng.integers(4))


def streaked(grey, rng):
    """A scan with up to three streaks across or down it, from a grey hair to 2 mm of black."""
    light = np.ones(grey.shape, np.float32)
    columns = light.T if rng.random() < 0.5 else light
    for _ in range(rng.integers(1, 4)):
        start, width = rng.integers(columns.shape[1]), rng.uniform(0.15, 2) * max(grey.shape) / 297
        columns[:, start : start + max(1, round(width))] = rng.uniform(0.05, 0.8)
    return _jpeg(grey * cv2.GaussianBlur(light, (0, 0), 0.6), 85)


def _printed(page, rng):
    """Shrunk by the printer, in toner that is not quite black."""
    height, width = page.grey.shape
    shrink, black = min(1, rng.uniform(0.9, 1.03)), rng.uniform(10, 50)
    small = cv2.resize(page.grey, None, fx=shrink, fy=shrink)
    spare_y, spare_x = height - small.shape[0], width - small.shape[1]
    top, left = (int(spare * rng.uniform(0.2, 0.8)) for spare in (spare_y, spare_x))
    grey = np.pad(small, ((top, spare_y - top), (left, spare_x - left)), constant_values=255)
    return page._replace(grey=cv2.convertScaleAbs(grey, alpha=1 - black / 255, beta=black))


def _copier(pages, rng, pixels, bilevel):
    glass = np.hstack([page.grey for page in pages])
    size = np.array(glass.shape[::-1])
    zoom = pixels / size.max()
    matrix = cv2.getRotationMatrix2D((size / 2).tolist(), rng.uniform(-2, 2), zoom)
    matrix[:, 2] += size * (zoom - 1) / 2 + rng.uniform(-2, 2, 2) * pages[0].scale * zoom
    lid = int(rng.choice((255, 235, 40)))
    grey = cv2.warpAffine(glass, matrix, np.rint(size * zoom).astype(int).tolist(), borderValue=lid)
    grey = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.4, 0.8) * pixels / 2000)
    # Copiers whiten the paper, and faint pencil with it.
    tones = (np.arange(256) / 255) ** rng.uniform(0.85, 1.3) * rng.uniform(240, 275)
    seen = cv2.LUT(grey, tones.astype(np.float32)) + noise(rng, grey.shape) * rng.uniform(1, 3)
    if rng.random() < 0.25:  # Dirt on the feeder's glass.
        seen[:, rng.integers(grey.shape[1])] *= rng.uniform(0.5, 0.9)
    if bilevel:
        grey = (seen > rng.uniform(120, 175)).astype(np.uint8) * 255
    else:
        grey = _jpeg(seen, rng.integers(60, 90))
    return np.ascontiguousarray(np.rot90(grey, rng.integers(4)))


class _Lying:
    """A page on the desk. It bends about one axis without stretching, and ripples a little."""

    def __init__(self, page, rng, curl, centre):
        self.page, self.centre = page, centre
        self.size = np.array(page.grey.shape[::-1]) / page.scale
        self.angle = rng.normal(0, 0.025)
        self.axis = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.15)
        half = abs(turned(self.size / 2 * [(1, 1), (1, -1)], -self.axis)[:, 0]).max()
        t = np.linspace(-1, 1, 101)
        shapes = t**2, 1 - t**2, ((1 + t) / 2) ** 3, ((1 - t) / 2) ** 3
        self.arc, self.lift = t * half, shapes[rng.integers(4)] * curl
        flat = np.r_[0, np.sqrt(np.diff(self.arc) ** 2 - np.diff(self.lift) ** 2).cumsum()]
        self.flat = flat - flat[50]
        self.wave, self.ripple = rng.normal(0, 0.025, 2), 0.2 + curl / 40

    def _height(self, points):
        return np.interp(points[..., 0], self.flat, self.lift) + self.ripple * np.sin(
            points @ self.wave
        )

    def outline(self):
        """Points in space, round its edge."""
        edge = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]) * self.size / 2
        points = turned(edge, -self.axis)
        points[:, 0] = np.interp(points[:, 0], self.arc, self.flat)
        return np.c_[turned(points, self.axis + self.angle) + self.centre, self._height(points)]

    def seen(self, eye, slopes):
        """Where each ray meets it, in the page's own pixels, and how steep the paper is there."""
        origin = turned(eye[:2] - self.centre, -self.angle - self.axis)
        slopes, height = turned(slopes, -self.angle - self.axis), np.zeros(slopes.shape[:2])
        for _ in range(7):
            points = origin + slopes * (eye[2] - height)[..., None]
            height = self._height(points)
        steep = np.interp(points[..., 0], self.flat, np.gradient(self.lift, self.arc))
        points[..., 0] += np.interp(points[..., 0], self.flat, self.arc - self.flat)
        return (turned(points, self.axis) + self.size / 2) * self.page.scale - 0.5, steep


def _phone(pages, rng, phone, pixels):
    long = round(pixels * phone.size)
    size = np.array((long, long * 3 // 4) if len(pages) > 1 else (long * 3 // 4, long))
    sheets = [
        _Lying(page, rng, rng.uniform(*phone.curl), np.array((230 * (n - (len(pages) - 1) / 2), 0)))
        for n, page in enumerate(pages)
    ]
    # Most people roughly square the page up. The rest hold the phone at any angle.
    roll = rng.normal(0, 0.07) if rng.random() < 0.75 else rng.uniform(0, 2 * np.pi)
    tilt, towards = np.radians(rng.uniform(*phone.tilt)), rng.uniform(0, 2 * np.pi)
    lean = cv2.Rodrigues(np.array((np.cos(towards), np.sin(towards), 0)) * tilt)[0]
    # The camera's right, down and forward, as columns. The desk's z is upward.
    axes = lean @ cv2.Rodrigues(np.array((0, 0, roll)))[0] @ np.diag((1, 1, -1))
    focal, room = long * rng.uniform(0.72, 0.85), size / 2 * rng.uniform(0.84, 0.98)
    outline = np.vstack([each.outline() for each in sheets] or [[(100, 150, 0)]])
    aim = np.r_[rng.normal(0, 5, 2), 0]
    for distance in range(200, 2000, 5):
        eye = aim - axes[:, 2] * distance
        view = (outline - eye) @ axes
        if (abs(view[:, :2] / view[:, 2:] * focal) < room).all():
            break

    xs, ys = (((np.arange(n // _COARSE) + 0.5) / (n // _COARSE) - 0.5) * n / focal for n in size)
    frame = np.dstack(np.meshgrid(xs, ys))
    rays = np.dstack((frame, np.ones(frame.shape[:2]))) @ axes.T
    slopes = rays[..., :2] / -rays[..., 2:]

    def full(coarse):
        return cv2.resize(coarse.astype(np.float32), size.tolist())

    on_desk = full((eye[:2] + slopes * eye[2]) * 1.2 + 400)
    grey = cv2.remap(_desk(rng), on_desk, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    light = _light(rng, frame, rng.uniform(*phone.shadow))
    for sheet in sheets:
        where, steep = sheet.seen(eye, slopes)
        paper = sheet.page.grey
        shrunk = sheet.page.scale * distance / focal
        if shrunk > 1.2:  # Or thin lines would break up.
            paper = cv2.GaussianBlur(paper, (0, 0), 0.4 * shrunk)
        cv2.remap(paper, full(where), None, cv2.INTER_LINEAR, grey, cv2.BORDER_TRANSPARENT)
        inside = ((where > 0) & (where < paper.shape[::-1])).all(2)
        light *= 1 + inside * steep * rng.uniform(-0.5, 0.5)
    light *= rng.uniform(0.7, 0.98) / light.max()
    seen = grey * full(light) + rng.uniform(0, 15)
    seen = cv2.GaussianBlur(seen, (0, 0), rng.uniform(*phone.blur) * long / 2000)
    if (streak := round(rng.uniform(*phone.shake) * long / 2000)) > 1:
        kernel = np.eye(streak) if rng.random() < 0.4 else np.ones((1, streak))
        seen = cv2.filter2D(seen, -1, np.rot90(kernel, rng.integers(2)) / streak)
    seen += noise(rng, seen.shape) * rng.uniform(*phone.noise)
    grey = _jpeg(seen, rng.integers(*phone.quality))
    return np.ascontiguousarray(np.rot90(grey, rng.integers(4)))


def _desk(rng):
    """Wood or laminate, from dark to nearly white, with pencils, coins and rings on it."""
    grain = cv2.resize(rng.standard_normal((rng.integers(60, 400), 12), np.float32), (800, 800))
    desk = np.clip(rng.uniform(40, 235) + grain * rng.uniform(2, 14), 0, 255).astype(np.uint8)
    for _ in range(rng.integers(3, 14)):
        at, tone = rng.integers(100, 700, 2), int(rng.integers(10, 250))
        if rng.random() < 0.5:
            end = (at + turned((200, 0), rng.uniform(0, 7))).astype(int)
            cv2.line(desk, at.tolist(), end.tolist(), tone, int(rng.integers(7, 30)), cv2.LINE_AA)
        else:
            radius = int(rng.integers(6, 50))
            for part, shade in ((3, tone), (2, 255 - tone), (1, tone))[: rng.integers(1, 4)]:
                cv2.circle(desk, at.tolist(), radius * part // 3, shade, -1, cv2.LINE_AA)
    return desk


def _light(rng, frame, shadow):
    """A window to one side, a lens's dark corners, and the shadow of a phone and an arm."""
    light = (1 + frame @ rng.uniform(-0.3, 0.3, 2)) * (1 - 0.3 * (frame**2).sum(2))
    local = turned(frame - rng.uniform(-0.3, 0.3, 2), rng.uniform(0, 2 * np.pi))
    edge = np.minimum(local[..., 0], rng.uniform(0.08, 0.5) - abs(local[..., 1]))
    return light * (1 - shadow * (1 + np.tanh(edge / rng.uniform(0.004, 0.05))) / 2)


def _jpeg(seen, quality):
    saved = io.BytesIO()
    Image.fromarray(seen.clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=int(quality))
    return np.array(Image.open(saved))
