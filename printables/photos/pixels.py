"""The few operations on grey pictures that the reader needs. Points are (x, y) in pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[Any]
Floats = NDArray[np.floating[Any]]


def sample(image: Grey, points: Floats) -> Floats:
    """Interpolates the image at points of any shape (..., 2). Beyond the edge, the edge repeats."""
    return sample_at(image, points[..., 0], points[..., 1])


def sample_at(image: Grey, xs: Floats, ys: Floats) -> Floats:
    height, width = image.shape
    xs = np.clip(np.nan_to_num(xs), 0, width - 1.01).astype(np.float32)
    ys = np.clip(np.nan_to_num(ys), 0, height - 1.01).astype(np.float32)
    left, top = np.floor(xs), np.floor(ys)
    xs -= left
    ys -= top
    flat, at = image.ravel(), top.astype(np.int32) * width + left.astype(np.int32)
    a, b, c, d = (flat.take(at + step).astype(np.float32) for step in (0, 1, width, width + 1))
    a += (b - a) * xs
    c += (d - c) * xs
    result: Floats = a + (c - a) * ys
    return result


def shrunk(image: Grey, by: int) -> Floats:
    """Returns the image with each square of pixels replaced by its mean."""
    height, width = (side // by * by for side in image.shape)
    rows = sum(
        (image[n:height:by, :width] for n in range(1, by)),
        image[:height:by, :width].astype(np.float32),
    )
    total: Floats = sum((rows[:, n::by] for n in range(1, by)), rows[:, ::by])
    return total / np.float32(by * by)


def enlarged(image: Floats, by: int, shape: tuple[int, ...]) -> Floats:
    """Returns the image enlarged smoothly, as the inverse of ``shrunk``."""
    for axis, length in enumerate(shape):
        at = np.clip((np.arange(length) + 0.5) / by - 0.5, 0, image.shape[axis] - 1.001)
        low = at.astype(np.int32)
        part = (at - low).astype(np.float32).reshape((-1, 1) if axis == 0 else (1, -1))
        near = image.take(low, axis)
        image = near + (image.take(low + 1, axis) - near) * part
    return image


def spread(image: Floats, reach: int, choose: np.ufunc) -> Floats:
    """Returns the greatest or the least value within a square round each pixel."""
    for _ in range(2):
        padded = np.pad(image, ((reach, reach), (0, 0)), mode="edge")
        image = image.copy()
        for start in range(2 * reach + 1):
            choose(image, padded[start : start + len(image)], out=image)
        image = image.T
    return image


def square(reach: float, step: float) -> Floats:
    """Returns offsets (n, n, 2) on a grid round the origin."""
    steps = np.arange(-round(reach / step), round(reach / step) + 1) * step
    return np.stack(np.meshgrid(steps, steps), axis=-1)


def circle(count: int) -> Floats:
    angles = (np.arange(count) + 0.5) * 2 * np.pi / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)
