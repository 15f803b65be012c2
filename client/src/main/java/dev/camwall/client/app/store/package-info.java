/** The history file: an SQLite database with the history's rows, and all else that outlasts a restart. */
@NullMarked
package dev.camwall.client.app.store;

import org.jspecify.annotations.NullMarked;
