/** What the RTSP and the ONVIF server do alike with their sockets. */
package dev.camwall.simulator.net;
