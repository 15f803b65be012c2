package dev.camwall.client.alarm;

/** The one alarm of something that lasts. If it begins disarmed or snoozed, its alarm comes when that ends. Wall thread. */
public final class ConditionAlarm {
    private final Alarms alarms;
    private final AlarmTrigger.Origin origin;
    private final String text;
    private boolean listedAsIgnored;
    private boolean raised;

    /** Snoozes are stored under the kind. */
    public ConditionAlarm(Alarms alarms, String kind, String text) {
        this.alarms = alarms;
        this.text = text;
        origin = new AlarmTrigger.Origin(kind, null);
    }

    /** Call in each round while it lasts. Returns true in the one that raises it. */
    public boolean raiseOnce(String camera) {
        if (raised) {
            return false;
        }
        AlarmTrigger trigger = new AlarmTrigger(camera, text, 0, "", null, origin);
        if (listedAsIgnored && (!alarms.isArmed() || alarms.isSnoozed(trigger))) {
            return false;
        }
        Alarms.Result result = alarms.raise(trigger);
        listedAsIgnored = result == Alarms.Result.DISARMED || result == Alarms.Result.SNOOZED;
        raised = !listedAsIgnored;
        return raised;
    }
}
