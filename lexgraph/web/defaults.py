"""The server's port, and its limits on queries."""

PORT = 8000
TIMEOUT = 30.0
MEMORY = 1 << 30
MAX_RESULT = 128 << 20
WORKERS = 8
