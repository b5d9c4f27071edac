"""The tutor, or a page made for a test, served by a process of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path


class Server:
    def __init__(self, data_dir, script=None, *, share=False):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(data_dir)
        self.script, self.share = script, share

    def start(self):
        command = ["-m", "tutor.cli", "app", "--port", str(self.port), "--no-browser"]
        command += ["--share"] * self.share
        if self.script:
            command = ["-m", "streamlit", "run", str(self.script), f"--server.port={self.port}"]
            command += ["--server.address=127.0.0.1", "--server.headless=true"]
            command += ["--browser.gatherUsageStats=false", "--server.fileWatcherType=none"]
        environment = os.environ | {"RUMMY_DATA_DIR": str(self.data_dir)}
        self.process = subprocess.Popen([sys.executable, *command], env=environment)
        for _ in range(600):
            assert self.process.poll() is None, "the server stopped"
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        raise TimeoutError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
