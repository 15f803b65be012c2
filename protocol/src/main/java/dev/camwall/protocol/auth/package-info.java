/** Basic and Digest logins. */
package dev.camwall.protocol.auth;
