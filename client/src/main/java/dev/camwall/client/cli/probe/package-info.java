/** Connecting to a stream step by step, to say what it is or why it does not play. */
package dev.camwall.client.cli.probe;
