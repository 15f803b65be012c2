/** The command line. */
package dev.camwall.client.cli;
