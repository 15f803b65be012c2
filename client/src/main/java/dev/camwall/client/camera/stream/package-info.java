/** Which cameras get their main stream. The rules are functions of state and time. Wall thread only. */
package dev.camwall.client.camera.stream;
