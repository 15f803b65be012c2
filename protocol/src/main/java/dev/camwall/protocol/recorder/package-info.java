/** How ONVIF Profile G, Hikvision and Dahua devices tell their time, list their recordings and are asked to play. */
package dev.camwall.protocol.recorder;
