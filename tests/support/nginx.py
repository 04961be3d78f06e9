"""A real nginx that ends TLS and serves a Tossup server under a sub-path."""

import socket
import subprocess
import time
from contextlib import contextmanager

from tests.support.needs import program

_CONFIG = """
daemon off;
master_process off;
pid {folder}/nginx.pid;
error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi;
    uwsgi_temp_path {folder}/uwsgi;
    scgi_temp_path {folder}/scgi;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {cert};
        ssl_certificate_key {key};
        location /quiz/ {{
            proxy_pass {upstream};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
            proxy_set_header X-Forwarded-Prefix /quiz;
        }}
    }}
}}
"""


@contextmanager
def nginx(folder, port, upstream, cert, key):
    """An `upstream` that ends in a slash has the sub-path stripped."""
    path = program("nginx", "nginx", path="/usr/sbin")
    config = folder / "nginx.conf"
    config.write_text(_CONFIG.format(folder=folder, port=port, upstream=upstream, cert=cert, key=key))
    process = subprocess.Popen([path, "-p", folder, "-c", config])
    try:
        for _ in range(600):
            assert process.poll() is None, "nginx did not start"
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait(30)
