/** The search and replay services of ONVIF, over the recordings of a device. */
package dev.camwall.simulator.search;
