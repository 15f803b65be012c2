/** Keeps a refused password from being sent so often that a device locks the viewer out. */
package dev.camwall.protocol.lockout;
