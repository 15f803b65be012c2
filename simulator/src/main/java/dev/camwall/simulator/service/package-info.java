/** The device, media and PTZ services of ONVIF. */
package dev.camwall.simulator.service;
