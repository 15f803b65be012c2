/** The process: signals, logging, native libraries, systemd, and the desktop's browser and dialogs. */
@NullMarked
package dev.camwall.client.cli.process;

import org.jspecify.annotations.NullMarked;
