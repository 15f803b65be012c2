/** {@code camwall discover}: finds ONVIF devices, reads them, and writes a wall for them. */
package dev.camwall.client.cli.discover;
