/** What the distribution says and shows when cameras, links and the machine fail it. */
package dev.camwall.client.e2e.fault;
