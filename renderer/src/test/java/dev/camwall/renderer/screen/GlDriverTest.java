package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlDriverTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "NVIDIA Corporation NVIDIA H100 80GB HBM3/PCIe/SSE2 | 0x10de",
                "Intel Mesa Intel(R) Graphics (ADL-N) | 0x8086",
                "ATI Technologies Inc. Radeon RX 580 Series | 0x1002",
                "AMD RENOIR (renoir, LLVM 15.0.6) | 0x1002",
                "Broadcom V3D 7.1 | 0",
                "MICROSOFT CORPORATION D3D12 | 0"
            })
    void pciVendorOf_whatDriversCallThemselves_isThePciNumber(String names, int vendor) {
        assertThat(GlDriver.pciVendorOf(names)).isEqualTo(vendor);
    }
}
