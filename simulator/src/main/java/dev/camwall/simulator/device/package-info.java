/** What an ONVIF device is made of, and the ways in which it may be odd. */
package dev.camwall.simulator.device;
