/** Holds each release to the names and files of those before it, as docs/compatibility.md promises. */
package dev.camwall.client.compat;
