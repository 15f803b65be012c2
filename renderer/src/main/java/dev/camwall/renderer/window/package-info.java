/** Where the wall appears: a GLFW window, or nowhere. */
package dev.camwall.renderer.window;
