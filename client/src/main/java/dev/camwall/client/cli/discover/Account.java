package dev.camwall.client.cli.discover;

import dev.camwall.protocol.auth.Credentials;

/** A login, and the environment variable that stands for its password in wall.yaml. */
record Account(Credentials login, String variable) {}
