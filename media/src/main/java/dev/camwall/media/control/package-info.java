/** What a camera offers besides video: steering and events. */
package dev.camwall.media.control;
