/** Simulated ONVIF devices in front of the simulated cameras. Start at {@link dev.camwall.simulator.onvif.OnvifSimulator}. */
package dev.camwall.simulator.onvif;
