/** Turns a wall.yaml, or URLs from the command line, into validated settings. */
package dev.camwall.config.load;
