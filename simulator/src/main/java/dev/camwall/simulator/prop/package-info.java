/** People, vehicles and furniture that the scenes share. */
package dev.camwall.simulator.prop;
