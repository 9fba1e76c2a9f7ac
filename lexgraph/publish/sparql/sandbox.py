"""A second guard against outside requests: on Linux, the kernel refuses this process any new socket."""

import ctypes
import os
import struct
import sys

_SOCKET_CALLS = {"x86_64": 41, "aarch64": 198}
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _MODE_FILTER = 22, 38, 2
_LOAD, _IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_PERMISSION_DENIED, _ALLOW = 0x0005_000D, 0x7FFF_0000


def deny_sockets() -> bool:
    """Install a seccomp filter for this thread and those it starts, and say whether the system took it."""
    if sys.platform != "linux" or (call := _SOCKET_CALLS.get(os.uname().machine)) is None:
        return False
    steps = (
        (_LOAD, 0, 0, 0),
        (_IF_EQUAL, 0, 1, call),
        (_RETURN, 0, 0, _PERMISSION_DENIED),
        (_RETURN, 0, 0, _ALLOW),
    )
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    prctl, number = ctypes.CDLL(None).prctl, ctypes.c_ulong
    prctl(_PR_SET_NO_NEW_PRIVS, number(1), number(0), number(0), number(0))
    return bool(prctl(_PR_SET_SECCOMP, number(_MODE_FILTER), program) == 0)
