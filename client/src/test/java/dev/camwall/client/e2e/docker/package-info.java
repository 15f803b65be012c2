/** The files of {@code docker/}, in the programs that read them. None of these tests needs a container engine. */
package dev.camwall.client.e2e.docker;
