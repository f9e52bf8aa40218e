"""Runs a command beside a new PostgreSQL server, whose URL it gets in REINS_TEST_POSTGRES.

Usage: python -m scripts.postgres [COMMAND ...]
"""

import os
import pwd
import secrets
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scripts.shell import conda_programs, free_port, hand_over, run, serving


def main() -> None:
    # The programs go beside the data, since a checkout may be closed to the server's user.
    with TemporaryDirectory(prefix="reins-postgres-") as temporary:
        folder = Path(temporary)
        programs = conda_programs(folder / "server", "postgresql=18")
        password, password_file = secrets.token_hex(), folder / "password"
        password_file.write_text(password)

        as_owner: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

        run(
            *(programs / "initdb", "data", "--username=reins", "--pwfile", password_file),
            *("--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"),
            stdout=subprocess.DEVNULL,
            **as_owner,
        )
        address = ["-h", "127.0.0.1", "-p", str(port := free_port())]
        with serving(
            [programs / "postgres", "-D", "data", *address, "--unix_socket_directories="],
            ready=lambda: subprocess.call([programs / "pg_isready", "--quiet", *address]) == 0,
            **as_owner,
        ):
            url = f"postgresql://reins:{password}@127.0.0.1:{port}/postgres"
            hand_over("REINS_TEST_POSTGRES", url)


if __name__ == "__main__":
    main()
