package dev.camwall.client.wall;

import java.util.concurrent.TimeUnit;

/** What a long-lived thread does for the wall, and so what is lost while it is halted. */
public enum Duty {
    NETWORK("the network thread"),
    DECODING("decoding"),
    DRAWING("drawing"),
    WINDOWS("Keys and mouse do not work: the windows' thread has stopped", 5),
    ONVIF("ONVIF events and steering do not work: their thread has stopped", 5),
    SOUND("The chime and sound do not play: their thread has stopped", 5),
    HTTP("The page, the API and the metrics do not answer: their thread has stopped", 5),
    HTTP_PICTURES("Pictures over HTTP are not served: their thread has stopped", 15),
    MQTT("No connection to the MQTT broker, or one that is far behind: its alarms and commands may not arrive", 5),
    HISTORY("The history is not being saved: its thread or the disk has stopped", 10),
    EVIDENCE("Snapshots and clips are not being saved: their thread or the disk has stopped", 15),
    RELOADING("Changes to the file are not being read: their thread or the disk has stopped", 15),
    LOG("The log is not being written: its thread or its reader has stopped", 5),
    WATCHDOG("The watchdog has stopped, so a stuck wall would not be restarted", 5);

    final String words;
    /** No picture reaches a screen without it, so the wall stops with it. */
    final boolean vital;

    final long patienceNanos;

    Duty(String name) {
        words = name;
        vital = true;
        patienceNanos = 0;
    }

    Duty(String loss, int patienceSeconds) {
        words = loss;
        vital = false;
        patienceNanos = TimeUnit.SECONDS.toNanos(patienceSeconds);
    }
}
