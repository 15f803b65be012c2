/** What a screen is asked to show. */
package dev.camwall.renderer.scene;
