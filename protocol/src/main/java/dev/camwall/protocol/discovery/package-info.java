/** Finding ONVIF devices with WS-Discovery. */
package dev.camwall.protocol.discovery;
