package dev.camwall.config.importing.site;

import dev.camwall.config.draft.UniqueNames;

/**
 * An entry of the file that is being read.
 *
 * @param name as the file has it; empty if it has none
 */
public record Place(int line, String name) {
    /** Players save a stream's URL as its title, password and all. */
    public Place {
        name = name.contains("://") || name.matches("(?s)[^\\s:]++:\\S*@\\S+") ? "" : name;
    }

    public static Place unnamed(int line) {
        return new Place(line, "");
    }

    /** For a message. */
    public String label(String otherwise) {
        String printable = UniqueNames.valid(name);
        return printable.isEmpty() ? otherwise : "'" + printable + "'";
    }
}
