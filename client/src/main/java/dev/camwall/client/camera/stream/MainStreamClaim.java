package dev.camwall.client.camera.stream;

/** One camera's wish for its main stream, and the answer. */
public final class MainStreamClaim {
    /** How much the main stream is wanted. */
    public enum Need {
        NONE,
        WANTED,
        /** For an enlarged or alarmed tile. */
        URGENT,
        /** There is no other stream, or the configuration says so. It needs no grant, and takes up a place. */
        FIXED
    }

    final String device;
    Need need = Need.NONE;
    double cost;
    boolean shedding;
    boolean mayRecover;
    boolean failing;
    int timesTakenBack;
    boolean granted;
    boolean refusedForLoad;
    long changedNanos;

    /** Cameras of one recorder name the same device. */
    public MainStreamClaim(String device) {
        this.device = device;
    }

    /**
     * Renews the claim.
     *
     * @param mainCost the workers that the main stream would keep busy, or 0 if unknown
     * @param givingUpFrames whether the main stream is
     * @param notPlaying whether the main stream is tried in vain, and so takes up no place on its device
     */
    public void ask(Need newNeed, double mainCost, boolean givingUpFrames, boolean notPlaying) {
        // What the machine could not afford for one tile among many, it may for the one that matters.
        refusedForLoad &= newNeed != Need.URGENT || need == Need.URGENT;
        need = newNeed;
        cost = mainCost;
        shedding = givingUpFrames;
        failing = notPlaying;
    }

    /** While the main stream may yet get more threads or leave a slow hardware decoder, its own cost does not end it. */
    void setMayRecover(boolean mayRecover) {
        this.mayRecover = mayRecover;
    }

    public boolean isGranted() {
        return granted || need == Need.FIXED;
    }

    /** Whether the machine's load, and not the device's bound, keeps the camera from its main stream. */
    public boolean isRefusedForLoad() {
        return refusedForLoad;
    }
}
