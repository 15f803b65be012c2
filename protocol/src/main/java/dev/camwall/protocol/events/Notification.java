package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.soap.Xml;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One message of a kind that can raise an alarm.
 *
 * @param origin tells it from other rules and inputs that report the same kind
 * @param sources the tokens by which it names a video source or its configuration
 * @param analytics those by which it names an analytics configuration
 * @param initial it tells how things stood when we subscribed, and not of a change
 */
record Notification(
        CameraEvent event,
        String origin,
        List<String> sources,
        List<String> analytics,
        boolean active,
        boolean initial) {
    private static final Pattern MOTION =
            Pattern.compile("VideoSource/MotionAlarm|RuleEngine/(CellMotionDetector|MotionRegionDetector)/Motion");
    private static final Pattern TAMPER = Pattern.compile("RuleEngine/TamperDetector/Tamper"
            + "|VideoSource/(GlobalSceneChange|ImageTooBlurry|ImageTooDark|ImageTooBright)(/.*)?");
    private static final Pattern INPUT = Pattern.compile("Device/Trigger/DigitalInput");
    private static final Pattern STATE_NAME = Pattern.compile("State|LogicalState|IsMotion|IsTamper");
    private static final Pattern ON = Pattern.compile("(?i)true|1|active");
    private static final int MAX_TOKEN_CHARS = 64;

    /** Takes a NotificationMessage. Its time is not read: a wall tells of what is happening now, by its own clock. */
    static Optional<Notification> read(Xml notification) {
        // Each step of a topic may have a prefix, and some devices end it with a wildcard.
        String topic =
                notification.text("Topic").replaceAll("(?<=^|/)[^/:]*+:", "").replaceFirst("/\\.?/?\\.?$", "");
        Kind kind = MOTION.matcher(topic).matches()
                ? Kind.MOTION
                : TAMPER.matcher(topic).matches()
                        ? Kind.TAMPER
                        : INPUT.matcher(topic).matches() ? Kind.INPUT : null;
        Xml message = notification.first("Message", "Message").orElse(null);
        if (kind == null || message == null) {
            return Optional.empty();
        }
        List<String> all = tokens(message, ".*");
        String operation = message.attribute("PropertyOperation");
        // One with no state is a pulse.
        boolean active = !operation.equals("Deleted")
                && message.all("Data", "SimpleItem").stream()
                        .filter(item ->
                                STATE_NAME.matcher(item.attribute("Name")).matches())
                        .allMatch(item ->
                                ON.matcher(item.attribute("Value").strip()).matches());
        String input = kind == Kind.INPUT && !all.isEmpty() ? all.get(0) : "";
        return Optional.of(new Notification(
                new CameraEvent(kind, input),
                topic + all,
                tokens(message, "(?i)(Video)?Source.*"),
                tokens(message, "(?i).*Analytics.*"),
                active,
                operation.equals("Initialized")));
    }

    private static List<String> tokens(Xml message, String namePattern) {
        return message.all("Source", "SimpleItem").stream()
                .filter(item -> item.attribute("Name").matches(namePattern))
                .map(item -> item.attribute("Value"))
                .filter(token -> !token.isEmpty())
                .map(token -> token.substring(0, Math.min(token.length(), MAX_TOKEN_CHARS)))
                .toList();
    }
}
