/** The event service of ONVIF, with pull points. */
package dev.camwall.simulator.event;
