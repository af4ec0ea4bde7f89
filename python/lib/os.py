"""All that `random` asks of `os`. Students cannot import it."""


def urandom(size: int) -> bytes:
    raise NotImplementedError("every run is seeded, so there is no true randomness")
