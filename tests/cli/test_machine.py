"""Faults of the host's machine: no root certificates, and no room on the disk."""

import shutil
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(folder, config, command, **streams):
    (folder / "c.toml").write_text(f"database = '{folder / 'games.db'}'\n{config}")
    arguments = [sys.executable, "-m", "bot", command, "--config", folder / "c.toml"]
    return subprocess.run(arguments, cwd=ROOT, stderr=subprocess.PIPE, text=True, **streams)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_network(tmp_path):
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(["openssl", *request.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")

    def greet(server):
        with suppress(OSError):
            server.accept()

    with context.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True) as server:
        threading.Thread(target=greet, args=[server], daemon=True).start()
        url = f"https://127.0.0.1:{server.getsockname()[1]}"
        ran = run(tmp_path, f"token = 'a.b.c'\napi_url = '{url}'", "run")
    assert ran.returncode == 2 and "ca-certificates" in ran.stderr and "network" not in ran.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_an_export_to_a_full_disk_says_that_it_is_incomplete(tmp_path):
    shutil.copy(ROOT / "tests/store/fixtures/0001.db", tmp_path / "games.db")
    with Path("/dev/full").open("wb") as full:
        ran = run(tmp_path, "", "export", stdout=full)
    assert ran.returncode == 2 and ran.stderr.count("\n") == 1
    assert "incomplete" in ran.stderr and "No space left" in ran.stderr
