/** Checks the logins of ONVIF requests: WS-UsernameToken and HTTP Digest. */
package dev.camwall.simulator.login;
