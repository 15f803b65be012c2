/** Where the wall appears: a GLFW window, or nowhere through EGL. */
package dev.camwall.renderer.window;
