/** Which of a camera's two streams plays. Wall thread only. */
package dev.camwall.client.camera.stream;
