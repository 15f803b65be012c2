/** Camera lists in CSV, as spreadsheets save them. */
@NullMarked
package dev.camwall.config.importing.table;

import org.jspecify.annotations.NullMarked;
