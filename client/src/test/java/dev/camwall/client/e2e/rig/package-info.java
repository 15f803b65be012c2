/** The real programs around a wall under test, and ways to look at it. */
package dev.camwall.client.e2e.rig;
