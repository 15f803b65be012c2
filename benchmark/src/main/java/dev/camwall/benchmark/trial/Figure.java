package dev.camwall.benchmark.trial;

import java.util.Locale;

/** Something that a trial measures. */
public enum Figure {
    FPS("fps, mean", "%.1f"),
    WORST_FPS("fps, worst tile", "%.1f"),
    AGE("Age, median", "%.1f ms"),
    AGE_P99("Age, p99", "%.0f ms"),
    LATENCY("Latency, median", "%.0f ms"),
    LATENCY_P99("Latency, p99", "%.0f ms"),
    CORES("Cores", "%.3f"),
    LIVE_CORES("Cores, live", "%.3f"),
    RECORDER_CORES("Cores, MediaMTX", "%.3f"),
    IN_DECODER("Decoding", "%.3f"),
    IN_SCALER("Scaling, converting and mixing", "%.3f"),
    IN_JAVA("Java", "%.3f"),
    IN_KERNEL("Kernel", "%.3f"),
    IN_X_SERVER("X server", "%.3f"),
    IN_OTHER("Other libraries", "%.3f"),
    MEMORY("Memory", "%.0f MiB"),
    CPU_RATIO("CPU ratio", "%.2f"),
    AGE_RATIO("Age ratio", "%.2f"),
    FULL_RATE("At full rate", "%.0f"),
    MARKED("Marked as reduced", "%.0f"),
    ON_CPU("On the CPU", "%.0f"),
    WINDOW("Window up after", "%.0f ms"),
    FIRST_PICTURE("Key frame to tile, worst", "%.0f ms"),
    ALL_SHOWN("All shown after", "%.1f s"),
    ROUND("Round, mean", "%.1f ms"),
    ROUND_P99("Round, p99", "%.0f ms"),
    COMMAND("Command, median", "%.0f ms"),
    SCRAPE("Scrape", "%.0f ms"),
    RELOAD("Reload of all", "%.0f ms"),
    PAGE("Page open after", "%.0f ms"),
    SET_UP_PAGE("Set-up open after", "%.0f ms"),
    SAVE("Save, median", "%.0f ms"),
    WORST_SAVE("Save, worst", "%.0f ms"),
    UNHEALTHY("Failed health checks", "%.0f"),
    FIRST_OPENING("First opening", "%.0f ms"),
    OPENING("Opening, median", "%.0f ms"),
    SCROLL("Scrolling, median", "%.0f ms"),
    LETTER("A letter, median", "%.0f ms"),
    REPLY_P95("All three, p95", "%.0f ms"),
    SHOWN_CLOSED("Frames shown, panel closed", "%.1f%%"),
    SHOWN_IN_USE("Frames shown, panel in use", "%.1f%%"),
    ROUND_OPEN("Round, panel in use", "%.1f ms"),
    FIRST_JUMP("First jump", "%.0f ms"),
    JUMP("Jump, median", "%.0f ms"),
    WORST_JUMP("Jump, worst", "%.0f ms"),
    APART("Tiles apart, worst", "%.0f ms"),
    APART_P99("Tiles apart, p99", "%.0f ms"),
    NEW_PICTURES("New pictures a second", "%.1f"),
    DRAWN("Complete after", "%.0f ms"),
    SAVED("Saved after", "%.1f s"),
    FILE("File", "%.0f MiB"),
    MEMORY_GROWTH("Memory grew by", "%.0f MiB"),
    SWITCHES("Switches", "%.0f"),
    LONGEST_GAP("Longest gap", "%.0f ms"),
    ENLARGING("Enlarging, median", "%.0f ms"),
    WORST_ENLARGING("Enlarging, worst", "%.0f ms"),
    GOING_BACK("Going back, median", "%.0f ms"),
    ALARM("Alarm to picture, median", "%.0f ms"),
    WORST_ALARM("Alarm to picture, worst", "%.0f ms"),
    STORM("1,000 alarms", "%.2f s"),
    HEALTHY("Healthy after", "%.2f s"),
    BY_CAMERA("By camera", "%.0f ms"),
    BY_WORD("By a common word", "%.0f ms"),
    BY_NO_PAIR("By an absent pair", "%.0f ms"),
    BY_NO_WORD("By an absent word", "%.0f ms"),
    REPORT("Report of all", "%.0f ms"),
    DURING_REPORT("By camera, meanwhile", "%.0f ms"),
    TIME("Time", "%.0f ms"),
    CPU_TIME("CPU time", "%.0f ms"),
    RECORDER_CPU_TIME("MediaMTX's CPU time", "%.0f ms"),
    UPLOAD("Upload", "%.2f ms"),
    DRAW("Drawing a wall frame", "%.2f ms"),
    LARGE_FPS("fps, large tile", "%.1f"),
    GPU_TIME("GPU time", "%.2f ms"),
    MAP_FPS("fps, map", "%.1f");

    private final String title;
    private final String format;

    Figure(String title, String format) {
        this.title = title;
        this.format = format;
    }

    public String title() {
        return title;
    }

    boolean isRatio() {
        return this == CPU_RATIO || this == AGE_RATIO;
    }

    public String text(double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, format, value) : "none";
    }
}
