/** What scenes are built with: solids, materials and light, in metres. */
package dev.camwall.simulator.model;
