"""A link as a picture that a class can scan from a projector."""

from io import BytesIO


def png(address: str) -> bytes:
    import segno  # Few requests need it.

    # A fixed mask spares trying all eight, which is most of the work. Any of them scans.
    segno.make(address, error="m", mask=0).save(
        saved := BytesIO(), "png", scale=16, compresslevel=1
    )
    return saved.getvalue()
