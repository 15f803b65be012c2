package dev.camwall.client.view;

import dev.camwall.client.command.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a {@link View}'s tiles into the past and back to live. What cannot be done throws a {@link Refusal}. */
public final class ViewPast {
    private final View view;
    private final PastCameras past;
    private boolean enlargedForPast;

    ViewPast(View view, PastCameras past) {
        this.view = view;
        this.past = past;
    }

    /** Over the whole screen, in the past. With {@code alone}, every other camera is live. */
    public void showPastOf(String camera, boolean alone) {
        boolean enlarges = enlargedForPast || !view.own().isEnlarged();
        if (alone) {
            goLive();
        }
        view.changeOwn(own -> {
            own.showCamera(camera);
            own.setReplaying(true);
        });
        enlargedForPast = enlarges;
    }

    /** Nobody is at the screen, so a camera that filled it only to play its video must not go on hiding the others. */
    public void abandonPast() {
        boolean shrinks = enlargedForPast;
        goLive();
        if (shrinks) {
            view.change(view.own(), Selection::back);
        }
    }

    /** The tiles of these cameras go into the past, and the others are live. Null is all, also those to come. */
    public void lookBack(@Nullable List<String> cameras) {
        List<String> inSight = view.active().camerasInSight();
        if (inSight.stream().noneMatch(camera -> cameras == null || cameras.contains(camera))) {
            throw Refusal.impossible(
                    cameras == null ? "this screen shows no camera" : "this screen shows none of those cameras");
        }
        goLive();
        if (cameras == null) {
            past.chooseAll();
        } else {
            past.choose(cameras);
        }
        view.change(
                view.active(),
                shown -> shown.replayAlarmTiles(cameras != null ? cameras : shown.showsPast() ? List.of() : inSight));
    }

    /** Every tile. What is enlarged or zoomed stays so. */
    public void goLive() {
        enlargedForPast = false;
        past.choose(List.of());
        view.own().forgetChoices(camera -> true);
        view.active().forgetChoices(camera -> true);
    }

    /** The name may mean another camera now, which nobody has chosen. */
    public void onCameraReplaced(String camera) {
        if (!past.isAll()) {
            past.set(camera, false);
            view.own().forgetChoices(camera::equals);
            view.change(view.active(), shown -> shown.forgetChoices(camera::equals));
        }
    }

    /** Of the selected tile. */
    public void setReplaying(boolean on) {
        view.change(view.active(), shown -> shown.setReplaying(on));
        if (!on && view.active().slots().stream().noneMatch(view.active()::isReplaying)) {
            goLive();
        }
    }

    /** Whether the screen is in the past, with some of its tiles or all. */
    public boolean isReplaying() {
        return !past.isEmpty();
    }

    /** Whether a tile in sight is in the past. */
    public boolean showsPast() {
        return view.active().showsPast();
    }

    /** Whether a camera that comes onto the screen is in the past too. */
    public boolean isAllReplaying() {
        return past.isAll();
    }

    public boolean isSelectedReplaying() {
        return view.active().slots().stream()
                .anyMatch(
                        slot -> view.active().isSelected(slot) && view.active().isReplaying(slot));
    }

    /** Video that was played only in the enlarged camera ends. */
    void onShrinking() {
        if (enlargedForPast && !past.isAll()) {
            view.own().setReplaying(false);
        }
        enlargedForPast = false;
    }

    void endIfOutOfSight() {
        if (isReplaying() && !past.isAll() && !showsPast()) {
            goLive();
        }
    }
}
