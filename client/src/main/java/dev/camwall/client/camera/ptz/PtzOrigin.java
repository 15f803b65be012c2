package dev.camwall.client.camera.ptz;

/** Who gives an order. */
public enum PtzOrigin {
    /** At one of the wall's windows. */
    OPERATOR,
    /** Over HTTP or MQTT. It may stop a camera that an operator is moving, but not take it away. */
    PROGRAM
}
