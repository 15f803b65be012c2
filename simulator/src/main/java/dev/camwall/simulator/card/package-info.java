/** Test cards: pictures from which a test can tell what it is shown. */
package dev.camwall.simulator.card;
