/** {@code camwall doctor}: tries this computer with real walls, each in a process of its own. */
package dev.camwall.client.cli.doctor;
