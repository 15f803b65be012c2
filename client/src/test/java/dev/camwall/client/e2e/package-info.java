/** Tests of the assembled distribution, run as a user runs it. */
package dev.camwall.client.e2e;
