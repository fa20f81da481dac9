"""A PostgreSQL server of the benchmark's own, in a temporary folder."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.wire.process import free_port


class Postgres:
    def __init__(self):
        self._port = free_port()
        self.url = f"postgresql://cardnight@127.0.0.1:{self._port}/postgres"
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self._programs = _programs()

    async def __aenter__(self):
        self._folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self._folder, self._user)
        await self._run("initdb", "--username=cardnight", "--auth=trust", "--encoding=UTF8")
        await self.start()
        return self

    async def __aexit__(self, *_):
        try:
            await self.crash()
        finally:
            shutil.rmtree(self._folder)

    async def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        await self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    async def crash(self):
        """No clean shutdown: the next start must recover from the write-ahead log."""
        await self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    async def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", "data"]
        options = {"cwd": self._folder, "user": self._user, "stdout": subprocess.DEVNULL}
        await asyncio.to_thread(subprocess.run, command, check=True, **options)


def _programs():
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    if not found:
        raise SystemExit(
            "This needs PostgreSQL's initdb and pg_ctl: install it, or add it to PATH."
        )
    return Path(found).parent
