package dev.camwall.client.camera.ptz;

/** Why a camera is not steered. */
public enum PtzRefusal {
    FIXED("this camera cannot be steered"),
    /** A mask is fixed to the picture, so any move would bring out what it hides. */
    MASKED("a camera with a privacy mask cannot be steered"),
    /** It has ONVIF, and is fixed or has not answered yet. */
    NO_MOTORS("this camera has not said that it can be steered"),
    UNREACHABLE("this camera does not answer about its steering"),
    NO_TURNING("this camera cannot pan or tilt"),
    NO_ZOOM("this camera cannot zoom"),
    NO_SUCH_PRESET("no preset has that name"),
    TAKEN("an operator at the wall is steering this camera");

    private final String words;

    PtzRefusal(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
