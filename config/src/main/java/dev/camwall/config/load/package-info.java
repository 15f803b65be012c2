/** Turns a wall.yaml, or URLs from the command line, into validated settings. It reads the top-level keys. */
package dev.camwall.config.load;
