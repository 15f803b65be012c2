package dev.camwall.client.view;

import java.util.Set;

/** Whether somebody is using a {@link View} or one of its tiles, so that its tour or the tile's cycle must wait. */
final class ViewUse {
    /** The operator counts as working for this long after touching a key or the mouse. */
    private static final long WORKING_NANOS = 10_000_000_000L;

    private final View view;
    private Set<String> turned = Set.of();
    private long lastNanos;
    private long workingUntilNanos;

    ViewUse(View view, long nowNanos) {
        this.view = view;
        lastNanos = nowNanos;
        workingUntilNanos = nowNanos;
    }

    /** Returns the time since the last call. */
    long advance(long nowNanos) {
        long elapsed = nowNanos - lastNanos;
        lastNanos = nowNanos;
        return elapsed;
    }

    void touch(long nowNanos) {
        workingUntilNanos = nowNanos + WORKING_NANOS;
    }

    void endWorking() {
        workingUntilNanos = lastNanos;
    }

    void setTurned(Set<String> names) {
        turned = names;
    }

    boolean isWorking() {
        return lastNanos - workingUntilNanos < 0;
    }

    /** Whether the operator is using the tile, which must then keep its camera. */
    boolean isHeld(Slot slot) {
        return view.own().isStudied(slot)
                || isTurned(slot)
                || (view.own().isSelected(slot) && (isWorking() || view.isListening()));
    }

    private boolean isTurned(Slot slot) {
        String camera = view.own().state().cameraOf(slot);
        return camera != null && (turned.contains(camera) || camera.equals(view.steeredCamera()));
    }

    boolean isBusy() {
        return view.isListening()
                || view.isStudying()
                || view.own().state().showsAlarm()
                || view.own().state().slots.stream().anyMatch(this::isTurned);
    }
}
