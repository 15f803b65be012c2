package dev.camwall.simulator.onvif;

/**
 * One SOAP request that a device has had, and how it ended.
 *
 * @param operation with the prefix that ONVIF gives its service, such as {@code tr2:GetProfiles}; empty if unreadable
 * @param status of HTTP
 * @param problem empty after 200; else the fault and its reason, or why a login was refused, which no client is told
 */
public record Exchange(String operation, int status, String problem) {}
