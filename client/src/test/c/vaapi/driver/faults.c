#include "driver.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int fault(const char *name) {
    const char *folder = getenv("PRETENDED_VA_FAULTS");
    if (folder == NULL) {
        return 0;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return 0;
    }
    int value;
    bool read = fscanf(file, "%d", &value) == 1;
    fclose(file);
    return read ? value : 0;
}

void fault_sleep_ms(const char *name) {
    int millis = fault(name);
    if (millis > 0) {
        usleep(1000 * millis);
    }
}

void fault_wait_until_mended(const char *name) {
    while (fault(name)) {
        usleep(50000);
    }
}
