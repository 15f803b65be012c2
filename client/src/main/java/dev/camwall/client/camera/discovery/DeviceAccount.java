package dev.camwall.client.camera.discovery;

import dev.camwall.config.draft.Text;
import dev.camwall.protocol.auth.Credentials;

/**
 * A login for a device.
 *
 * @param variable stands for its password in wall.yaml; if it is empty, the password itself is written
 */
public record DeviceAccount(Credentials login, String variable) {
    Text writtenPassword() {
        return variable.isEmpty() ? Text.of(login.password()) : Text.variable(variable);
    }
}
