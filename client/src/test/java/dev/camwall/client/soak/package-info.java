/** The program behind {@code ./soak}: a real wall under a long storm of faults. */
package dev.camwall.client.soak;
