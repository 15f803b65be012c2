/** The launcher, the archive and the .deb, as their users receive them. */
package dev.camwall.client.e2e.packages;
