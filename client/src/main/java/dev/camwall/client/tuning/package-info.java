/** Which of a camera's streams are connected, and which one its tile shows. */
package dev.camwall.client.tuning;
