"""The form of an address that is shared, which mail and chat programs keep whole.

Such programs end a link at a space, a quote, a bracket or some runs of dots, so those are all
encoded. The address is put between `begin` and `end`, so that a cut always shows.
"""

from __future__ import annotations

from binascii import crc32
from io import BytesIO

from line.links.address import MAX_LENGTH, Fields, parse
from line.support.checks import from_base64
from line.support.messages import InputError

PACKED = "z"  # The field that holds other fields, compressed.
_BEGIN = "begin"
_END = "end"
_SAFE = set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_,=&%")
# Every gzip file can begin with these bytes, so a link leaves them out.
_GZIP_HEADER = b"\x1f\x8b\x08" + bytes(7)


def for_sharing(address: str) -> str:
    if not address:
        return ""
    encoded = [chr(byte) if byte in _SAFE else f"%{byte:02X}" for byte in address.encode()]
    return f"{_BEGIN}&{''.join(encoded)}&{_END}"


def for_packing(fields: Fields) -> str:
    """The fields as text with as little encoded as can be, which compresses best."""
    pairs = [f"{name}={fields[name].replace('%', '%25').replace('&', '%26')}" for name in fields]
    return "&".join(sorted(pairs))


def fields_in(address: str) -> Fields:
    """The fields of any address, whether it was shared or written by hand."""
    fields = parse(address)
    first, *others = address.split("&")
    # A full stop, a closing bracket or a site's own `?…` may have been added to the link.
    has_end = any(part[:3] == _END and not part[3:4].isalpha() for part in others)
    if first and _BEGIN.startswith(first) and not has_end:
        raise InputError("error.cut_link")
    if PACKED in fields:
        return dict(parse(_unpacked(fields.pop(PACKED))), **fields)
    return fields


def _unpacked(packed: str) -> str:
    """The text in a gzip file, which is in URL-safe base 64 and has no header."""
    import gzip  # Most visits need neither of these.
    import zlib

    letters = packed.replace("-", "+").replace("_", "/")
    try:
        file = BytesIO(_GZIP_HEADER + from_base64(letters))
        data = gzip.GzipFile(fileobj=file).read(MAX_LENGTH + 1)
        # MicroPython does not test the checksum and the length that end a gzip file.
        ending = crc32(data).to_bytes(4, "little") + len(data).to_bytes(4, "little")
        if len(data) <= MAX_LENGTH and file.getvalue().endswith(ending):
            return data.decode()
    except (ValueError, OSError, EOFError, getattr(zlib, "error", OSError)):
        pass
    raise InputError("error.damaged_link")
